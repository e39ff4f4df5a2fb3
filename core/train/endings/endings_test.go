package endings_test

import (
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/train"
	"rookery/core/train/endings"
	"rookery/core/uci"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func named(t *testing.T, name endings.Name) endings.Ending {
	for _, ending := range endings.All() {
		if ending.Name == name {
			return ending
		}
	}
	t.Fatalf("there is no ending %s", name)
	return endings.Ending{}
}

func quickAnalyst() review.Analyst {
	return review.Analyst{Start: review.BuiltIn().Start, NodesPerSecond: 100_000}
}

func TestThereAreFortyEndingsWithVariedPositions(t *testing.T) {
	seen := map[string]endings.Name{}
	for _, ending := range endings.All() {
		sides := map[board.Color]bool{}
		for number := range ending.Positions() {
			start := ending.From(number).Start().Current()
			if other, repeated := seen[start.FEN()]; repeated {
				t.Errorf("%s and %s both have %s", ending.Name, other, start.FEN())
			}
			seen[start.FEN()], sides[start.Turn()] = ending.Name, true
		}
		if ending.Positions() < 8 || len(sides) != 2 {
			t.Errorf("%s has %d positions, for %d colours", ending.Name, ending.Positions(), len(sides))
		}
	}
	if count := len(endings.All()); count < 40 {
		t.Errorf("there are %d", count)
	}
}

// The first quarter of an ending's positions has each placement once. The rest are their reflections.
func TestStockfishAgreesWithEveryGoal(t *testing.T) {
	const nodes, won, drawn = 50_000, 200, 100
	path, found := uci.FindStockfish()
	if !found {
		t.Skip("Stockfish is not installed")
	}
	stockfish, err := uci.Start(t.Context(), uci.Program{Path: path, Analysis: true})
	must(t, err)
	defer func() { must(t, stockfish.Close()) }()
	for _, ending := range endings.All() {
		for number := range ending.Positions() / 4 {
			start := ending.From(number).Start().Current()
			report, err := stockfish.Search(t.Context(), search.Game{Start: *start}, search.Limits{Nodes: nodes}, nil)
			must(t, err)
			lead := report.Lines[0].Score.For(start.Turn()).Clamped(1000)
			if ending.Goal == endings.Hold && max(lead, -lead) > drawn || ending.Goal != endings.Hold && lead < won {
				t.Errorf("%s, to %s: %s scores %d", ending.Name, ending.Goal, start.FEN(), lead)
			}
		}
	}
}

func TestThrowingTheResultAwayIsSaidAtOnce(t *testing.T) {
	for _, c := range []struct {
		name      endings.Name
		good, bad string
	}{
		{"opposition", "Ke4", "Kd4"}, {"keep-out", "Ke3", "Kd1"}, {"reti", "Kg7", "Kh7"}, {"breakthrough", "b6", "a6"},
		{"wrong-bishop", "Kf1", "Kd1"}, {"lucena", "Rd1", "Ra1"}, {"philidor", "Rg3", "Ra1"},
	} {
		e := named(t, c.name).From(0)
		for san, want := range map[string]train.Outcome{c.good: train.Right, c.bad: train.Wrong} {
			verdict, err := e.Judge(t.Context(), quickAnalyst(), e.Start(), chesstest.Moves(t, *e.Start().Current(), san)[0])
			if err != nil || verdict.Outcome != want || len(verdict.Line) < 2 {
				t.Errorf("%s: %s gets %+v, %v", c.name, san, verdict, err)
			}
		}
	}
}

func TestTheNamedTechniquesAreShownAndPassTheJudge(t *testing.T) {
	for _, name := range []endings.Name{"lucena", "philidor", "vancura"} {
		ending := named(t, name)
		for number := range ending.Positions() / 4 {
			e := ending.From(number + ending.Positions()/2)
			game := e.Start()
			model, err := e.Answer(t.Context(), review.Analyst{}, game)
			must(t, err)
			for ply := 0; ply+1 < len(model); ply += 2 {
				verdict, err := e.Judge(t.Context(), quickAnalyst(), game, model[ply])
				if err != nil || verdict.Outcome != train.Right || verdict.Line[1] != model[ply+1] {
					t.Fatalf("%s: %s gets %v in %s (%v)", name, game.Current().SAN(model[ply]), verdict.Outcome, game.Current().FEN(), err)
				}
				game = verdict.After(game)
			}
		}
	}
}

func TestStalemateThrowsAWinAway(t *testing.T) {
	e, game := named(t, "queen").From(0), chesstest.Game(t, board.Standard, "7k/8/5K2/8/8/8/6Q1/8 w - - 0 1", "")
	verdict, err := e.Judge(t.Context(), review.Analyst{}, game, chesstest.Moves(t, *game.Current(), "Qg6")[0])
	if err != nil || verdict.Outcome != train.Wrong || verdict.Reason.Draw != record.Stalemate {
		t.Errorf("%+v, %v", verdict, err)
	}
}

func TestEachGoalIsReachedByGoodPlay(t *testing.T) {
	for name, fewestMoves := range map[endings.Name]record.Ply{"two-rooks": 4, "opposition": 6, "keep-out": 6} {
		e := named(t, name).From(1)
		for game := e.Start(); ; {
			line, err := e.Answer(t.Context(), quickAnalyst(), game)
			must(t, err)
			verdict, err := e.Judge(t.Context(), quickAnalyst(), game, line[0])
			must(t, err)
			if verdict.Outcome == train.Right {
				game = verdict.After(game)
				continue
			}
			if verdict.Outcome != train.Solved || game.Len()/2+1 < fewestMoves || game.Len() > 2*endings.HoldMoves {
				t.Errorf("%s ends with %v in %s", name, verdict.Outcome, game.Current().FEN())
			}
			break
		}
	}
}

func TestAnEndingComesBackFromAnotherPosition(t *testing.T) {
	now := time.Date(2026, time.March, 4, 12, 0, 0, 0, time.UTC)
	log := train.NewLog(nil, now)
	_, fresh := endings.Due(log)
	first, err := new(endings.Source(fresh)).Next(t.Context(), log)
	must(t, err)
	attempt := first.Attempt(first.Start())
	attempt.At, attempt.Solved = now.AddDate(0, 0, -1), true
	log = log.With(attempt)
	back, stillFresh := endings.Due(log)
	again, err := new(endings.Source(back)).Next(t.Context(), log)
	if err != nil || len(back) != 1 || len(stillFresh) != len(fresh)-1 || again.Start().Current().FEN() == first.Start().Current().FEN() {
		t.Errorf("%v are back (%v)", back, err)
	}
}
