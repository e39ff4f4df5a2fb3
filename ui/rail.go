package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// rail is the strip at the left that switches between screens.
type rail struct {
	*window
	tiles map[screen.Name]*controls.Tile
}

func (r *rail) build() fyne.CanvasObject {
	const width = 52
	var top, foot []fyne.CanvasObject
	r.tiles = map[screen.Name]*controls.Tile{}
	for _, entry := range screens {
		if entry.Title == "" {
			continue
		}
		r.tiles[entry.Name] = newRailTile(entry.Icon(), entry.Title, func() { r.Router.GoToSection(entry.Name) })
		if entry.AtFoot {
			foot = append(foot, r.tiles[entry.Name])
		} else {
			top = append(top, r.tiles[entry.Name])
		}
	}
	r.draw()
	gap, settings := layout.NewSpacer(), newRailTile(fynetheme.SettingsIcon(), "settings.title", r.showSettings)
	tiles := append(append(append(top, gap), foot...), settings)
	return controls.Inset(theme.Gap, theme.Margin, controls.Wide(width, controls.Column(theme.Gap, gap, tiles...)))
}

func newRailTile(icon fyne.Resource, title text.Key, pressed func()) *controls.Tile {
	tile := controls.NewTile(icon, text.Get(title), pressed)
	tile.SkipTab = true // The menu and its shortcuts reach these, so Tab can go straight to the screen.
	return tile
}

func (r *rail) draw() {
	for name, tile := range r.tiles {
		tile.SetSelected(name == r.Router.Section())
	}
}
