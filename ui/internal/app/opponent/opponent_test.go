package opponent

import (
	"errors"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/core/uci"
	"rookery/core/uci/ucitest"
)

// table is a room with the real engines at it.
type table struct {
	*Seat
	t      *testing.T
	posted chan func()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newTable(t *testing.T) table {
	folder, posted, minds := t.TempDir(), make(chan func(), 8), BuiltIn()
	minds.Moment = 0
	games := store.New(folder)
	seat := New(room.New(games, clock.System()), settings.Open(folder), minds, func(deliver func()) { posted <- deliver })
	seat.room.OnChange(seat.Follow)
	t.Cleanup(func() {
		seat.Close()
		must(t, games.Close())
	})
	return table{seat, t, posted}
}

func (tb table) deliver() {
	tb.t.Helper()
	select {
	case deliver := <-tb.posted:
		deliver()
	case <-time.After(time.Minute):
		tb.t.Fatal("no worker answered")
	}
}

func (tb table) wantFirstMove(rules board.Rules, against record.Opponent) {
	tb.t.Helper()
	must(tb.t, tb.room.Start(room.Plan{Start: board.Start(rules), Opponent: against}))
	tb.deliver()
	if tb.room.Record().Len() != 1 || tb.Thinking() {
		tb.t.Fatalf("%+v made no move under %v: %v", against, rules, tb.Fault())
	}
}

func TestTheBuiltInEnginePlaysEveryRuleSet(t *testing.T) {
	tb := newTable(t)
	for _, rules := range board.AllRules() {
		tb.wantFirstMove(rules, record.Opponent{Level: 1})
	}
}

func TestAHintIsAtFullStrengthAtAnyLevel(t *testing.T) {
	tb := newTable(t)
	start, err := board.ParseFEN(board.Standard, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	must(t, err)
	must(t, tb.room.Start(room.Plan{Start: start, Opponent: record.Opponent{Level: 1, Side: board.Black}}))
	tb.Hint.Ask()
	tb.deliver()
	if _, move := tb.Hint.Advice(); move.Request().String() != "a1a8" {
		t.Errorf("the hint is %v, want the mate", move.Request())
	}
}

func TestAnEngineEndsWithItsGame(t *testing.T) {
	tb := newTable(t)
	must(t, tb.settings.AddEngine(settings.Engine{Name: "Fish", Path: ucitest.File(t, ucitest.Sound)}))
	tb.wantFirstMove(board.Standard, record.Opponent{Engine: "Fish"})
	client := tb.bench.client
	must(t, tb.room.End())
	<-tb.worker.idle
	if err := client.NewGame(t.Context()); !errors.Is(err, uci.ErrClosed) {
		t.Errorf("after End the engine answers %v", err)
	}
}

func TestAnInstalledStockfishIsFoundOnceAndPlays(t *testing.T) {
	if _, found := uci.FindStockfish(); !found {
		t.Skip("Stockfish is not installed")
	}
	tb := newTable(t)
	workshop := NewWorkshop(tb.settings, tb.worker.post)
	defer workshop.Close()
	workshop.FindStockfish()
	tb.deliver()
	tb.deliver()
	found := tb.settings.Engines()
	if len(found) != 1 || !found[0].Plays(board.Chess960) || found[0].Plays(board.KingCapture) {
		t.Fatalf("found %+v", found)
	}
	tb.wantFirstMove(board.Chess960, record.Opponent{Engine: found[0].Name})

	must(t, tb.settings.RemoveEngine(found[0].Name))
	workshop.FindStockfish()
	tb.deliver()
	<-workshop.finding.idle
	if len(tb.posted) > 0 {
		t.Error("it was examined again after being removed")
	}
}

func TestThePauseShrinksWithTheClock(t *testing.T) {
	const moment = time.Second
	for range 100 {
		untimed, easy, short := pause(moment, 0, false), pause(moment, time.Hour, true), pause(moment, 5*time.Second, true)
		if min(untimed, easy) < moment/2 || max(untimed, easy) > 2*moment || short > moment/10 {
			t.Fatalf("without a clock %v, with an hour %v, with five seconds %v", untimed, easy, short)
		}
	}
}

func TestNoLevelIsSuggestedBeyondEitherEnd(t *testing.T) {
	for level, loser := range map[record.Level]board.Color{1: board.White, TopLevel: board.Black} {
		tb := newTable(t)
		tb.room.OnChange(func() {})
		for range runLength {
			must(t, tb.room.Start(room.Plan{Start: board.Start(board.Standard), Opponent: record.Opponent{Level: level, Side: board.Black}}))
			for range 2 {
				must(t, tb.room.Move(tb.room.Record().Current().AppendMoves(nil)[0].Request()))
			}
			must(t, tb.room.Resign(loser))
		}
		if got := Suggestion(tb.room); got != 0 || tb.room.Streak(runLength) == record.Nobody {
			t.Errorf("a run at level %d suggests %d", level, got)
		}
	}
}
