package explorer

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

func withLibrary(t *testing.T) *driver {
	const games = `[White "Kim"] [Black "Lee"] [Date "2020.05.01"] [BlackElo "1500"] 1. e4 *
[White "Kimura"] [Black "Kim"] [Date "2021.07.01"] [WhiteElo "2000"] 1. d4 *
[White "Kimura"] [Date "2023.01.01"] 1. d4 *`
	d := newDriver(t, library.Exploration{}, nil)
	d.program.Work.DeliverAnswers()
	_, err := d.program.Library.Import(t.Context(), "club.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, nil)
	apptest.Must(t, err)
	d.pane.config.Explore = d.program.Library.Explore
	d.pane.Reload()
	return d
}

func TestAPlayerIsPickedExactlyAndFilteredByDateAndRating(t *testing.T) {
	d := withLibrary(t)
	d.WantWords("3 games", "2020-05", "2023-01")
	d.Choose(text.Get("games.one-player"))
	d.WantWords(text.Get("explore.pick-player"))
	d.pane.filters.name.SetText("kim")
	d.pane.filters.name.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	d.WantWords("2 games", "2021-07")

	d.Press("games.filters")
	d.Fill("explore.min-elo", "high")
	d.WantWords(text.Get("details.bad-rating"))
	d.Fill("explore.min-elo", "1800")
	d.WantWords("1 game", "d4")
	d.Fill("games.to", "2020")
	d.WantWords(text.Get("explore.no-match"))
}

func TestASourceThatIsRemovedGivesWayToAllGames(t *testing.T) {
	d := withLibrary(t)
	all, err := d.program.Library.List(t.Context(), library.Query{})
	apptest.Must(t, err)
	_, err = d.program.Library.Collect("Best", all.Refs()[:1])
	apptest.Must(t, err)
	d.pane.Reload()
	d.Choose("Collection: Best · 1 game")
	d.WantNoWords("d4")
	apptest.Must(t, d.program.Library.RemoveCollection("Best"))
	d.pane.Reload()
	d.WantWords("3 games")

	d.pane.ShowPlayer("Kim", board.Black, library.Query{MinElo: 2100})
	d.WantWords("0 games")
	d.pane.ShowPlayer("Kim", board.Black, library.Query{})
	d.WantWords("1 game", "d4")
}
