package room_test

import (
	"fmt"
	"testing"
	"time"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
)

var odds = clock.Control{{Base: time.Minute, Increment: 2 * time.Second}, {Base: 30 * time.Second, Increment: 5 * time.Second}}

// timedGame has White's clock just started.
func timedGame(t *testing.T) (*computer, program) {
	t.Helper()
	c := newComputer(t)
	p := c.launch()
	must(t, p.Start(room.Plan{Start: board.Start(board.Standard), Control: odds}))
	play(t, p.Room, "e2e4 e7e5")
	return c, p
}

func wantClock(t *testing.T, p program, want string) {
	t.Helper()
	state := "still"
	if _, ticking := p.Clock().Ticking(); ticking {
		state = "ticking"
	} else if p.Paused() {
		state = "paused"
	}
	if got := fmt.Sprint(p.Clock().Left(), " ", state); got != want {
		t.Fatalf("the clock is %q, want %q", got, want)
	}
}

func TestClocksStartAfterBothFirstMovesAndUndoRestoresThem(t *testing.T) {
	c := newComputer(t)
	p := c.launch()
	must(t, p.Start(room.Plan{Start: board.Start(board.Standard), Control: odds}))
	after := []string{"[1m0s 30s] still", "[1m0s 30s] still", "[1m0s 30s] ticking", "[52s 30s] ticking", "[52s 25s] ticking"}
	for i, move := range []string{"e2e4", "e7e5", "g1f3", "b8c6"} {
		c.think(p, 10)
		play(t, p.Room, move)
		wantClock(t, p, after[i+1])
	}
	for ply := 3; ply >= 0; ply-- {
		c.think(p, 3)
		must(t, p.Undo())
		wantClock(t, p, after[ply])
	}
}

func TestAnUntimedGameHasNoClock(t *testing.T) {
	p := newComputer(t).launch()
	start(t, p.Room, "e2e4 e7e5 g1f3")
	must(t, p.SetPaused(true))
	wantClock(t, p, "[0s 0s] still")
}

func TestAPauseAndAStopCostNothing(t *testing.T) {
	c, p := timedGame(t)
	c.think(p, 3)
	must(t, p.SetPaused(true))
	c.think(p, 100)
	wantClock(t, p, "[57s 30s] paused")
	must(t, p.SetPaused(false))
	c.think(p, 1)
	must(t, p.End())
	c.think(p, 100)
	must(t, p.Continue())
	wantClock(t, p, "[56s 30s] ticking")
}

func TestReopeningAndResumingRestoreBothClocksPaused(t *testing.T) {
	c, p := timedGame(t)
	c.think(p, 7)
	play(t, p.Room, "g1f3")
	c.think(p, 4)
	p = c.restart(p)
	c.think(p, 100)
	wantClock(t, p, "[55s 26s] paused")

	play(t, p.Room, "b8c6")
	c.think(p, 1)
	must(t, p.Resume(1))
	wantClock(t, p, "[54s 31s] paused")
	must(t, p.SetPaused(false))
	c.think(p, 1)
	start(t, p.Room, "")
	must(t, p.Resume(1))
	wantClock(t, p, "[53s 31s] paused")
	must(t, p.Undo())
	wantClock(t, p, "[55s 30s] paused")
}

func TestSleepCostsNothing(t *testing.T) {
	// Monotonic time runs through a sleep on some systems and stands still on others.
	for _, steady := range []time.Duration{time.Hour, 0} {
		c, p := timedGame(t)
		c.think(p, 3)
		c.now = clock.Reading{Steady: c.now.Steady + steady, Wall: c.now.Wall.Add(time.Hour)}
		must(t, p.Tick())
		wantClock(t, p, "[57s 30s] paused")
		wantClock(t, c.launch(), "[57s 30s] paused")
	}
}

func TestWhenWhitesFlagFalls(t *testing.T) {
	const bareKing, loneKnight = "7k/8/8/8/8/8/P7/K7 w - - 0 1", "6nk/8/8/8/8/8/P7/K7 w - - 0 1"
	lost := record.Outcome{Reason: record.Timeout, Winner: record.BlackWins}
	for _, test := range []struct {
		rules board.Rules
		fen   string
		want  record.Outcome
	}{
		{board.Standard, bareKing, record.Outcome{Reason: record.TimeoutUnwinnable}},
		{board.Standard, loneKnight, lost},
		{board.KingCapture, bareKing, lost},
	} {
		position, err := board.ParseFEN(test.rules, test.fen)
		must(t, err)
		c := newComputer(t)
		p := c.launch()
		must(t, p.Start(room.Plan{Start: position, Control: odds}))
		play(t, p.Room, "a1b1 h8h7")
		c.think(p, 59)
		c.now.Steady += time.Second // The move itself must notice, with no Tick before it.
		wantError[*core.GameOverError](t, p.Move(request(t, "b1c1")))

		p = c.restart(p)
		must(t, p.Resume(1))
		wantClock(t, p, "[0s 30s] still")
		if got := p.Record().Outcome(); got != test.want || p.CanUndo() {
			t.Errorf("%v %s: %v, want %v for good", test.rules, test.fen, got, test.want)
		}
	}
}
