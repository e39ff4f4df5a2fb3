package games

import (
	"fyne.io/fyne/v2"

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
	return controls.NewMenuButton(text.Get("games.add"), func() (items []*fyne.MenuItem) {
		for _, way := range s.waysToAdd() {
			items = append(items, fyne.NewMenuItem(way.Label, way.Run))
		}
		return items
	})
}

// drawFetch offers the new games only once there is an account to get them from.
func (s *Screen) drawFetch() {
	controls.SetVisible(s.fetch, fetch.NewGames(s.Session).Enabled())
	controls.Arrange(s.heading)
}
