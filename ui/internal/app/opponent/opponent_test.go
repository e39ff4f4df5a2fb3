package opponent_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/uci"
	"rookery/core/uci/ucitest"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/app/opponent"
)

// fixture is a Session with the real engines.
type fixture struct {
	*apptest.Program
	t *testing.T
	// launched is the engine that was started last.
	launched atomic.Pointer[engine.Instance]
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{t: t}
	f.Program = apptest.Open(t, t.TempDir(), func(config *app.Config) {
		config.Engines.Launch = func(ctx context.Context, spec engine.Spec) (engine.Instance, error) {
			started, err := engine.Start(ctx, spec)
			f.launched.Store(&started)
			return started, err
		}
	})
	return f
}

func (f *fixture) wantFirstMove(rules board.Rules, players record.Players) {
	f.t.Helper()
	apptest.Must(f.t, f.Room.Start(room.Plan{Start: board.Start(rules), Players: players}))
	f.Script.Deliver()
	if f.Room.Record().Len() != 1 || f.Computer.Thinking() {
		f.t.Fatalf("%+v made no move under %v: %v", players, rules, f.Computer.Failure())
	}
}

func TestTheBuiltInEnginePlaysEveryRuleSet(t *testing.T) {
	f := newFixture(t)
	for _, rules := range board.AllRules() {
		f.wantFirstMove(rules, record.Against(record.AtLevel(1), board.White))
	}
}

func TestAHintIsAtFullStrengthAtAnyLevel(t *testing.T) {
	f := newFixture(t)
	start, err := board.ParseFEN(board.Standard, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	apptest.Must(t, err)
	apptest.Must(t, f.Room.Start(room.Plan{Start: start, Players: record.Against(record.AtLevel(1), board.Black)}))
	f.Computer.Hint.Ask()
	f.Script.Deliver()
	if _, move := f.Computer.Hint.Advice(); move.Request().String() != "a1a8" {
		t.Errorf("the hint is %v, want the mate", move.Request())
	}
}

func TestAnEngineEndsWithItsGame(t *testing.T) {
	f := newFixture(t)
	apptest.Must(t, f.Settings.AddEngine(settings.Engine{Name: "Fish", Path: ucitest.File(t, ucitest.Healthy)}))
	f.wantFirstMove(board.Standard, record.Against(record.Added("Fish"), board.White))
	apptest.Must(t, f.Room.End())
	for deadline := time.Now().Add(time.Minute); !errors.Is((*f.launched.Load()).NewGame(t.Context()), uci.ErrClosed); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the engine outlives its game")
		}
	}
}

func TestAnInstalledStockfishIsFoundOnceAndPlays(t *testing.T) {
	if _, found := uci.FindStockfish(); !found {
		t.Skip("Stockfish is not installed")
	}
	f := newFixture(t)
	f.Prober.AddStockfish()
	f.Script.Deliver()
	f.Script.Deliver()
	found := f.Settings.Engines()
	if len(found) != 1 || !found[0].Plays(board.Chess960) || found[0].Plays(board.KingCapture) {
		t.Fatalf("found %+v", found)
	}
	f.wantFirstMove(board.Chess960, record.Against(record.Added(found[0].Name), board.White))

	apptest.Must(t, f.Settings.RemoveEngine(found[0].Name))
	f.Prober.AddStockfish()
	f.Script.Deliver()
	probed := false // A probe that had been started would answer before these two have.
	f.Prober.Probe(found[0].Path, func(engine.Profile, error) {
		f.Prober.Probe(found[0].Path, func(engine.Profile, error) { probed = true })
	})
	f.Script.DeliverUntil(func() bool { return probed })
	if len(f.Settings.Engines()) > 0 {
		t.Error("it was added again after being removed")
	}
}

func TestFullStrengthIsTheEngineItselfAndMovesWithoutAClock(t *testing.T) {
	var asked engine.Spec
	f := &fixture{t: t}
	f.Program = apptest.Open(t, t.TempDir(), func(config *app.Config) {
		config.Engines.Launch = func(ctx context.Context, spec engine.Spec) (engine.Instance, error) {
			asked = spec
			return engine.Start(ctx, spec)
		}
	})
	f.wantFirstMove(board.Standard, record.Against(record.AtRating(record.FullStrength), board.White))
	if asked.Rating != 0 {
		t.Errorf("rating %d was started", asked.Rating)
	}
}

func TestNoLevelIsSuggestedBeyondEitherEnd(t *testing.T) {
	for level, loser := range map[record.Level]board.Color{1: board.White, record.TopLevel: board.Black} {
		f := newFixture(t)
		for range 3 {
			apptest.Must(t, f.Room.Start(room.Plan{Start: board.Start(board.Standard), Players: record.Against(record.AtLevel(level), board.Black)}))
			for range 2 {
				apptest.Must(t, f.Room.Move(f.Room.Record().Current().AppendMoves(nil)[0].Request()))
			}
			apptest.Must(t, f.Room.Resign(loser))
		}
		if got := opponent.Suggestion(f.Room); got != 0 || f.Room.Streak(3) == record.Nobody {
			t.Errorf("a run at level %d suggests %d", level, got)
		}
	}
}
