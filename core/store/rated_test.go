package store

import (
	"fmt"
	"testing"

	"rookery/core/board"
	"rookery/core/record"
)

func wantRated(t *testing.T, s *Store, want string) {
	t.Helper()
	games, err := s.RatedGames()
	must(t, err)
	got := ""
	for _, g := range games {
		got += fmt.Sprintf("%s %v %d;", g.ID, g.Opponent, g.Points)
	}
	if got != want {
		t.Errorf("the rated games are %q, want %q", got, want)
	}
}

// saveWin stores a rated game that the player has won.
func saveWin(t *testing.T, s *Store, id ID) {
	t.Helper()
	game := newGame(t, "e2e4 e7e5")
	game.ID, game.Rated, game.Players = id, true, record.Against(record.AtRating(900), board.Black)
	game = save(t, s, game)
	game.Record = game.Record.WithOutcome(record.Outcome{Reason: record.Resignation, Winner: record.WhiteWins})
	save(t, s, game)
}

func TestAResultOutlivesItsRoomAndIsMergedOnce(t *testing.T) {
	old, fresh := storeIn(t, t.TempDir()), storeIn(t, t.TempDir())
	saveWin(t, old, "A")
	saveWin(t, old, "B")
	must(t, old.Delete("A"))
	wantRated(t, old, "A 900 2;B 900 2;")
	for range 2 {
		_, err := fresh.Merge(t.Context(), old)
		must(t, err)
		wantRated(t, fresh, "A 900 2;B 900 2;")
	}
}

func TestResultsAreSalvaged(t *testing.T) {
	s := storeIn(t, t.TempDir())
	saveWin(t, s, "A")
	must(t, s.Delete("A"))
	salvaged := storeIn(t, t.TempDir())
	_, err := salvaged.file.salvage(t.Context(), s.file.path(), salvaged.file.path())
	must(t, err)
	wantRated(t, salvaged, "A 900 2;")
}
