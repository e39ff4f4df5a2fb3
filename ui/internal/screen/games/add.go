package games

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/library"
	"rookery/ui/internal/dialog/details"
	"rookery/ui/internal/dialog/fetch"
	"rookery/ui/internal/dialog/importer"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// waysToAdd are offered in a menu, and as buttons while there are no games.
func (s *Screen) waysToAdd() []controls.Action {
	return []controls.Action{
		{Label: text.Get("details.new-game"), Run: func() { EnterScoresheet(s.Env) }},
		{Label: text.Get("menu.fetch"), Run: func() { fetch.Show(s.Window, s.Session) }},
		{Label: text.Get("menu.open"), Run: func() { importer.ChooseFile(s.Window, s.Session) }},
	}
}

// EnterScoresheet asks for a new game's details, and then goes where its moves are entered.
func EnterScoresheet(env *screen.Env) {
	details.NewGame(env.Window, env.Session, func(game library.GameRef) { env.Router.Go(screen.StudyGame{Game: game, Enter: true}) })
}

func (s *Screen) newAddButton() *controls.Button {
	button := controls.NewButton(text.Get("games.add"), nil)
	button.OnTapped = func() {
		menu := fyne.NewMenu("")
		for _, way := range s.waysToAdd() {
			menu.Items = append(menu.Items, fyne.NewMenuItem(way.Label, way.Run))
		}
		widget.ShowPopUpMenuAtRelativePosition(menu, s.Window.Canvas(), fyne.NewPos(0, button.Size().Height), button)
	}
	return button
}

// drawFetch offers the new games only once there is an account to get them from.
func (s *Screen) drawFetch() {
	controls.SetVisible(s.fetch, fetch.NewGames(s.Session).Enabled())
	controls.Arrange(s.heading)
}
