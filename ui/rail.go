package ui

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// rail is the strip at the left that switches between screens.
type rail struct {
	window      *window
	content     fyne.CanvasObject
	play, games *controls.Tile
}

func newRail(w *window) *rail {
	const width = 52
	r := &rail{
		window: w,
		play:   controls.NewTile(theme.BoardIcon, text.Get("rail.play"), w.showPlay),
		games:  controls.NewTile(fynetheme.ListIcon(), text.Get("games.title"), w.showGames),
	}
	// The menu and its shortcuts reach these, so Tab can go straight to the screen.
	r.play.SkipTab, r.games.SkipTab = true, true
	r.content = controls.Inset(theme.Gap, theme.Margin, controls.Wide(width, controls.Column(theme.Gap, nil, r.play, r.games)))
	return r
}

func (r *rail) draw() {
	onGames := r.window.current == r.window.games
	r.play.SetSelected(!onGames)
	r.games.SetSelected(onGames)
}
