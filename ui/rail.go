package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/screen/help"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// rail is the strip at the left that switches between screens.
type rail struct {
	window                          *window
	content                         fyne.CanvasObject
	play, games, study, train, help *controls.Tile
}

func newRail(w *window) *rail {
	const width = 52
	r := &rail{
		window: w,
		play:   controls.NewTile(theme.BoardIcon, text.Get("rail.play"), w.showBoard),
		games:  controls.NewTile(fynetheme.ListIcon(), text.Get("games.title"), w.showGames),
		study:  controls.NewTile(fynetheme.SearchIcon(), text.Get("study.title"), w.resumeStudy),
		train:  controls.NewTile(theme.TrainIcon, text.Get("train.title"), w.showTrain),
		help:   controls.NewTile(fynetheme.HelpIcon(), text.Get("menu.help"), func() { w.showHelp(help.HowToPlay) }),
	}
	settings := controls.NewTile(fynetheme.SettingsIcon(), text.Get("settings.title"), w.showSettings)
	// The menu and its shortcuts reach these, so Tab can go straight to the screen.
	for _, tile := range []*controls.Tile{r.play, r.games, r.study, r.train, r.help, settings} {
		tile.SkipTab = true
	}
	gap := layout.NewSpacer()
	r.content = controls.Inset(theme.Gap, theme.Margin, controls.Wide(width, controls.Column(theme.Gap, gap, r.play, r.games, r.study, r.train, gap, r.help, settings)))
	return r
}

func (r *rail) draw() {
	w := r.window
	r.play.SetSelected(w.current == w.play || w.current == w.editor)
	r.games.SetSelected(w.current == w.games)
	r.study.SetSelected(w.studying() || w.retrying())
	r.train.SetSelected(w.training() && !w.retrying())
	r.help.SetSelected(w.current == w.help)
}
