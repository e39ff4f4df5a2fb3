package room_test

import (
	"os"
	"testing"

	"rookery/core/backup"
	"rookery/core/board"
	"rookery/core/store"
)

func TestPlayGoesOnUnsavedAndCatchesUp(t *testing.T) {
	c := newComputer(t)
	p := c.launch()
	start(t, p.Room, "e2e4")
	allow := c.refuseWrites()
	play(t, p.Room, "e7e5")
	start(t, p.Room, "d2d4")
	must(t, p.Start(planFor(9)))
	play(t, p.Room, "c2c4")
	must(t, p.Resume(1))
	wantOpen(t, p, "1: e4 e5 *")
	must(t, p.Sync())
	wantError[*store.AccessError](t, p.SaveError())
	wantError[*store.AccessError](t, p.Close())
	if got := len(p.Unsaved()); got != 3 {
		t.Errorf("%d unsaved games, want 3", got)
	}

	allow()
	must(t, p.Sync())
	must(t, p.SaveError())
	c.wantStored("1: e4 e5 *", "2: d4 *", "9: c4 *")
	wantOpen(t, c.restart(p), "1: e4 e5 *")
}

func TestTheOpenGameFollowsWhateverSavesIt(t *testing.T) {
	for name, catchUp := range map[string]func(program) error{
		"sync":           program.Sync,
		"naming it":      func(p program) error { return p.Rename(p.Game().ID, board.White, "Ada") },
		"naming another": func(p program) error { return p.Rename(p.idOf(1), board.White, "Ada") },
	} {
		t.Run(name, func(t *testing.T) {
			c := newComputer(t)
			p := c.launch()
			start(t, p.Room, "e2e4")
			allow := c.refuseWrites()
			start(t, p.Room, "d2d4")
			allow()
			must(t, catchUp(p))
			wantOpen(t, p, "2: d4 *")
			wantOpen(t, c.launch(), "2: d4 *")
			play(t, p.Room, "d7d5")
			c.wantStored("1: e4 *", "2: d4 d5 *")
		})
	}
}

func TestAClashForksTheWaitingGame(t *testing.T) {
	c := newComputer(t)
	ours := c.launch()
	start(t, ours.Room, "e2e4")
	theirs := c.launch()
	allow := c.refuseWrites()
	play(t, ours.Room, "c7c5")
	allow()
	play(t, theirs.Room, "e7e5")
	play(t, ours.Room, "g1f3 d7d6")
	wantOpen(t, ours, "2: e4 c5 Nf3 d6 *")
	c.wantStored("1: e4 e5 *", "2: e4 c5 Nf3 d6 *")
}

func TestAWaitingGameSparesTheOneThatTookItsRoom(t *testing.T) {
	for _, deleted := range []bool{false, true} {
		c := newComputer(t)
		ours, theirs := c.launch(), c.launch()
		start(t, ours.Room, "")
		allow := c.refuseWrites()
		must(t, ours.Start(planFor(2)))
		allow()
		start(t, theirs.Room, "d2d4")
		want := []string{"1: *", "2: d4 *", "3: *"}
		if deleted {
			must(t, ours.Delete(ours.idOf(2)))
			want = want[:2]
		}
		must(t, ours.Close())
		c.wantStored(want...)
	}
}

func TestTheOpenGameOutlivesTheDatabase(t *testing.T) {
	for _, restoring := range []bool{false, true} {
		c := newComputer(t)
		p := c.launch()
		start(t, p.Room, "e2e4")
		p = c.restart(p) // The day's backup has one move.
		play(t, p.Room, "e7e5 g1f3")
		must(t, p.store.Close())
		must(t, os.WriteFile(c.database(), []byte("this is not a database any more"), 0o600))
		if p.Has(1) {
			t.Fatal("the damage went unnoticed")
		}
		if restoring {
			_, err := backup.RestoreFromDaily(t.Context(), c.folder)
			must(t, err)
			must(t, p.Sync())
		}
		wantOpen(t, c.restart(p), "1: e4 e5 Nf3 *")
		c.wantStored("1: e4 e5 Nf3 *")
	}
}
