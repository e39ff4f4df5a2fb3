package mistakes_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/explain"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/train"
	"rookery/core/train/mistakes"
)

func quickAnalyst() review.Analyst {
	analyst := review.BuiltIn()
	analyst.NodesPerSecond = 30_000
	return analyst
}

var (
	errNoEngine = errors.New("no engine")
	noAnalyst   = review.Analyst{Start: func(context.Context) (engine.Instance, error) { return nil, errNoEngine }}
)

func judge(ctx context.Context, analyst review.Analyst, e mistakes.Exercise, move board.Move) (train.Verdict, error) {
	return e.Judge(ctx, analyst, e.Start(), move)
}

func accepted(verdict train.Verdict) bool { return verdict.Outcome == train.Solved }

func TestAnyMoveAboutAsGoodIsAccepted(t *testing.T) {
	for name, c := range map[string]struct {
		rules      board.Rules
		fen, moves string
		good, bad  []string
	}{
		"parrying mate": {board.Standard, "", "e4 e5 Qh5 Nc6 Bc4 Nf6", []string{"g6", "Qe7"}, []string{"a6", "Qg5", "Nf6"}},
		"mating":        {board.Standard, "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1", "Qg6", []string{"Qg7", "Kf7", "Qg1"}, []string{"Qg8"}},
		"stalemate":     {board.Standard, "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1", "Qg8", nil, []string{"Qg6"}},
		"a free queen":  {board.Chess960, "4k3/pp3ppp/8/3q4/4P3/2N5/PP3PPP/4K3 w - - 0 1", "h3", []string{"exd5", "Nxd5"}, []string{"a3"}},
		"king capture":  {board.KingCapture, "", "e4 f6 Qh5 a6", []string{"g6"}, []string{"Kf7", "b6"}},
	} {
		t.Run(name, func(t *testing.T) {
			exercise := lastMoveOf(t, chesstest.Game(t, c.rules, c.fen, c.moves))
			for _, san := range slices.Concat(c.good, c.bad) {
				move := moveIn(t, exercise.Position(), san)
				answer, err := judge(t.Context(), quickAnalyst(), exercise, move)
				must(t, err)
				if accepted(answer) != slices.Contains(c.good, san) || answer.Line[0] != move {
					t.Errorf("%s got %+v", san, answer)
				}
				if !accepted(answer) && (answer.Reason.Kind == "" || answer.Reason.Better.SAN != "" || slices.Contains(answer.Reason.Line, exercise.Best())) {
					t.Errorf("%s is refused with %+v", san, answer.Reason)
				}
			}
		})
	}
}

func TestSomeMovesNeedNoEngine(t *testing.T) {
	exercise := lastMoveOf(t, chesstest.Game(t, board.Standard, "6k1/5ppp/8/7q/8/8/5PPP/R3R1K1 w - - 0 1", "Re4"))
	for san, want := range map[string]bool{"Ra8": true, "Re8": true, "Re4": false} {
		answer, err := judge(t.Context(), noAnalyst, exercise, moveIn(t, exercise.Position(), san))
		if err != nil || accepted(answer) != want {
			t.Errorf("%s got %+v, %v", san, answer, err)
		}
	}
	if _, err := judge(t.Context(), noAnalyst, exercise, moveIn(t, exercise.Position(), "h3")); !errors.Is(err, errNoEngine) {
		t.Errorf("without an engine another move got %v", err)
	}
}

func TestAJudgementCanBeCancelled(t *testing.T) {
	exercise := lastMoveOf(t, chesstest.Game(t, board.Standard, "", "f3 e5 g4"))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := judge(ctx, quickAnalyst(), exercise, moveIn(t, exercise.Position(), "a3")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestARefutationStopsShortOfTheAnswer(t *testing.T) {
	const fen = "4k3/pp3ppp/8/3n4/4P3/8/PP3PPP/4K3 w - - 0 1"
	best := search.GameOf(chesstest.Game(t, board.Standard, fen, "exd5")).Moves
	line := search.GameOf(chesstest.Game(t, board.Standard, fen, "h3 h6 exd5 a6")).Moves
	found := &review.Review{Game: chesstest.Game(t, board.Standard, fen, "h3"), Evaluations: []review.Evaluation{{}, {Best: search.Line{Moves: line[1:]}}}}
	takes := explain.Move{Number: 1, SAN: "exd5"}
	for name, reason := range map[string]explain.Reason{
		"missed":  {Better: takes, Line: best, First: takes, Key: takes, Shapes: []record.Shape{{From: best[0].From(), To: best[0].To()}}},
		"allowed": {Better: takes, Line: line, Purpose: explain.Effect{Idea: "capture"}},
	} {
		bad := review.MoveReview{Entry: found.Game.Entries()[0], Ply: 1, Best: search.Line{Moves: best}, Reason: reason}
		answer, err := judge(t.Context(), noAnalyst, mistakes.ExerciseOf(found, bad), line[0])
		must(t, err)
		if !slices.Equal(answer.Line, line[:2]) || len(answer.Reason.Shapes) > 0 || answer.Reason.First == takes || answer.Reason.Key == takes || answer.Reason.Purpose.Idea != "" || answer.Reason.Better.SAN != "" {
			t.Errorf("%s: the answer is %+v", name, answer)
		}
	}
}

func TestAHintShowsThePieceAndThenTheMove(t *testing.T) {
	exercise := lastMoveOf(t, chesstest.Game(t, board.Standard, "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1", "Qg6"))
	for step, want := range map[train.HintStep]string{train.NoHint: "", train.PieceHint: "g5g5", train.MoveHint: "g5g7"} {
		var got string
		for _, shape := range step.Shapes(exercise.Position(), exercise.Best()) {
			got += shape.From.String() + shape.To.String()
		}
		if got != want {
			t.Errorf("step %d draws %q, want %q", step, got, want)
		}
	}
}

func TestATryThatLosesTheMateIsRefusedHoweverWonTheGame(t *testing.T) {
	e := lastMoveOf(t, chesstest.Game(t, board.Standard, "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - - 0 1", "Rb3"))
	e.Played.Drop = review.MistakeDrop // So that the chances alone would let the try pass.
	answer, err := judge(t.Context(), review.Analyst{Start: review.BuiltIn().Start, NodesPerSecond: 2000}, e, moveIn(t, e.Position(), "h3"))
	if err != nil || accepted(answer) {
		t.Errorf("%+v, %v", answer, err)
	}
}

// Attempts that earlier releases stored have keys of this form.
func TestAMistakeKeepsItsKey(t *testing.T) {
	e := lastMoveOf(t, chesstest.Game(t, board.Standard, "", "f3 e5 g4"))
	if got := e.Attempt(e.Start()).Exercise; got != "standard rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - g2g4" {
		t.Error(got)
	}
}
