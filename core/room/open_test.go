package room_test

import (
	"testing"
	"time"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/store"
)

const kingTaken = "e2e4 f7f6 d1h5 a7a6 h5e8"

func planFor(number store.Number) room.Plan {
	return room.Plan{Start: board.Start(board.Standard), Room: number}
}

func TestAChangeIsStoredBeforeItIsReported(t *testing.T) {
	c, reports := newComputer(t), 0
	p := c.launch()
	p.OnChange(func() {
		reports++
		c.wantStored(describe(1, p.Record()))
	})
	start(t, p.Room, "e2e4 e7e5")
	must(t, p.Undo())
	must(t, p.AgreeDraw())
	if reports != 5 {
		t.Errorf("%d reports, want 5", reports)
	}
}

func TestStartNeverOverwrites(t *testing.T) {
	c := newComputer(t)
	p := c.launch()
	start(t, p.Room, "e2e4")
	must(t, p.Start(planFor(7)))
	start(t, p.Room, "d2d4")
	must(t, p.Start(planFor(1)))
	wantOpen(t, p, "1: e4 *")
	c.wantStored("1: e4 *", "7: *", "8: d4 *")
}

func TestABadNumberChangesNothing(t *testing.T) {
	_, p := timedGame(t)
	wantError[*store.NoGameError](t, p.Resume(9))
	for _, err := range []error{p.Resume(0), p.Resume(-1), p.Start(planFor(-1))} {
		wantError[*store.NumberError](t, err)
	}
	wantOpen(t, p, "1: e4 e5 *")
	wantClock(t, p, "[1m0s 30s] ticking")
}

func TestRepetitionAndUndoOutliveARestart(t *testing.T) {
	c := newComputer(t)
	p := c.launch()
	must(t, p.Start(planFor(0)))
	play(t, p.Room, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1")
	p = c.restart(p)
	must(t, p.Undo())
	play(t, p.Room, "f3g1 f6g8")
	if got := p.Record().Outcome().Reason; got != record.Repetition {
		t.Errorf("decided by %q", got)
	}
}

func TestAStoppedGameIsNotReopenedButResumes(t *testing.T) {
	for _, leave := range []func(program){func(p program) { must(t, p.End()) }, program.Reset} {
		c := newComputer(t)
		p := c.launch()
		start(t, p.Room, "e2e4")
		leave(p)
		p = c.restart(p)
		wantOpen(t, p, "0: *")
		must(t, p.Resume(1))
		wantRunning(t, c.restart(p).Room, 1)
	}
}

func TestADecidedGameIsFinal(t *testing.T) {
	c := newComputer(t)
	p := c.launch()
	start(t, p.Room, kingTaken)
	p = c.restart(p)
	wantOpen(t, p, "0: *")
	must(t, p.Resume(1))
	must(t, p.Continue())
	wantError[*core.GameOverError](t, p.Move(request(t, "a6a5")))

	must(t, p.Undo())
	wantOpen(t, p, "2: e4 f6 Qh5+ a6 *")
	c.wantStored("1: e4 f6 Qh5+ a6 Qxe8# 1-0", "2: e4 f6 Qh5+ a6 *")
}

func TestPlayOnOpensANewRoomWithTheClocksOfThen(t *testing.T) {
	c, p := timedGame(t)
	c.think(p, 4)
	play(t, p.Room, "g1f3")
	c.think(p, 9)
	play(t, p.Room, "b8c6")
	must(t, p.PlayOn(p.Game(), 3))
	wantClock(t, p, "[58s 30s] paused")
	c.wantStored("1: e4 e5 Nf3 Nc6 *", "2: e4 e5 Nf3 *")

	start(t, p.Room, kingTaken)
	wantError[*core.GameOverError](t, p.PlayOn(p.Game(), 5))
}

func TestRematchSwapsPlayersAndClocks(t *testing.T) {
	c, p := timedGame(t)
	must(t, p.Rename(p.idOf(1), board.White, "Ada"))
	must(t, p.Rename(p.idOf(1), board.Black, "Ben"))
	must(t, p.Rematch(p.Game()))
	if game := p.Game(); game.Names != (record.Names{"Ben", "Ada"}) || game.Left != (clock.Times{30 * time.Second, time.Minute}) {
		t.Errorf("%q with %v", game.Names, game.Left)
	}
	c.wantStored("1: e4 e5 *", "2: *")
}

func TestRenameAndDeleteReachAnyRoom(t *testing.T) {
	c := newComputer(t)
	p := c.launch()
	start(t, p.Room, "e2e4")
	start(t, p.Room, "d2d4")
	for _, number := range []store.Number{2, 1} {
		players := record.Names{"김", number.String()}
		for side, name := range players {
			must(t, p.Rename(p.idOf(number), board.Color(side), name))
		}
		if game, err := p.store.Load(number); err != nil || game.Names != players {
			t.Errorf("room %v has %q, %v", number, game.Names, err)
		}
	}
	p = c.restart(p)
	must(t, p.Delete(p.idOf(1)))
	wantOpen(t, p, "2: d4 *")
	must(t, p.Delete(p.idOf(2)))
	wantOpen(t, p, "0: *")
	c.wantStored()
}

func TestTheCopyThatIsStaleIsToldAndReloads(t *testing.T) {
	c := newComputer(t)
	ours := c.launch()
	start(t, ours.Room, "e2e4")
	theirs := c.launch()
	play(t, theirs.Room, "e7e5")
	wantError[*room.ReloadedError](t, ours.Move(request(t, "c7c5")))
	play(t, ours.Room, "g1f3")
	wantError[*room.ReloadedError](t, theirs.Sync())
	must(t, theirs.Sync())
	wantOpen(t, theirs, "1: e4 e5 Nf3 *")
	c.wantStored("1: e4 e5 Nf3 *")
}

func TestAGameDeletedElsewhereComesBackOnlyIfPlayedOn(t *testing.T) {
	c := newComputer(t)
	ours, theirs := c.launch(), c.launch()
	start(t, ours.Room, "e2e4")
	must(t, theirs.Delete(theirs.idOf(1)))
	start(t, theirs.Room, "d2d4")
	must(t, ours.Sync())
	c.wantStored("1: d4 *")
	play(t, ours.Room, "e7e5")
	c.wantStored("1: d4 *", "2: e4 e5 *")
}
