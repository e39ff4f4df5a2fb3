package room_test

import (
	"fmt"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/room"
)

func TestAListedGameIsNotMistakenForTheOneThatTookItsRoom(t *testing.T) {
	c := newComputer(t)
	ours, theirs := c.launch(), c.launch()
	start(t, theirs.Room, "e2e4")
	listed := ours.idOf(1)
	must(t, theirs.Delete(listed))
	start(t, theirs.Room, "d2d4")

	wantError[*room.DeletedError](t, ours.Rename(listed, board.White, "Ada"))
	wantError[*room.DeletedError](t, ours.Open(listed))
	must(t, ours.Delete(listed))
	c.wantStored("1: d4 *")
}

func TestEachCopyNamesItsOwnSide(t *testing.T) {
	c := newComputer(t)
	ours, theirs := c.launch(), c.launch()
	start(t, ours.Room, "e2e4")
	must(t, theirs.Rename(ours.Game().ID, board.Black, "Ben"))
	must(t, ours.Rename(ours.Game().ID, board.White, "Ada"))
	if game, err := theirs.Load(1); err != nil || game.Names != (record.Names{"Ada", "Ben"}) {
		t.Errorf("the players are %q, %v", game.Names, err)
	}
}

func TestUnsavedGamesAreListedOpenedAndExported(t *testing.T) {
	c := newComputer(t)
	p := c.launch()
	start(t, p.Room, "e2e4")
	c.refuseWrites()
	play(t, p.Room, "e7e5")
	start(t, p.Room, "d2d4")
	start(t, p.Room, "c2c4 c7c5 a2a3")

	games, err := p.Summaries()
	must(t, err)
	var got []string
	for _, game := range games {
		got = append(got, fmt.Sprint(game.Room, ":", game.Plies))
	}
	if fmt.Sprint(got) != "[0:3 0:1 1:2]" {
		t.Fatalf("rooms and plies: %v", got)
	}
	must(t, p.Open(games[1].ID))
	wantOpen(t, p, "0: d4 *")

	var pgn strings.Builder
	must(t, library.New(t.TempDir()).ExportAll(t.Context(), &pgn, p.store, p.Unsaved()...))
	if all := pgn.String(); strings.Count(all, "[Event ") != 3 || !strings.Contains(all, "1. e4 e5 *") {
		t.Errorf("exported:\n%s", all)
	}
}

func TestARunningGameIsReopenedWhateverAnotherCopyHasEnded(t *testing.T) {
	c := newComputer(t)
	ours, theirs := c.launch(), c.launch()
	start(t, ours.Room, "e2e4")
	start(t, theirs.Room, "d2d4")
	must(t, theirs.End())
	must(t, theirs.Close())
	wantOpen(t, c.restart(ours), "1: e4 *")
}
