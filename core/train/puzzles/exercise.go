package puzzles

import (
	"context"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/store"
	"rookery/core/train"
)

// Exercise is a puzzle to solve.
type Exercise struct {
	Puzzle
	// Again is set for one that was failed and has come back.
	Again bool
	// Timed is set in a streak, where nothing is explained or counted.
	Timed bool
}

// Attempt implements train.Exercise.
func (e *Exercise) Attempt(record.Record) store.Attempt {
	if e.Timed {
		return store.Attempt{}
	}
	return store.Attempt{Exercise: keyPrefix + string(e.row())}
}

// Start implements train.Exercise.
func (e *Exercise) Start() record.Record { return e.Game() }

// Answer implements train.Exercise.
func (e *Exercise) Answer(_ context.Context, _ review.Analyst, game record.Record) ([]board.Move, error) {
	return e.rest(game), nil
}

func (e *Exercise) rest(game record.Record) []board.Move {
	return e.Solution[int(game.Len())-len(e.Setup().Moves):]
}

// Judge implements train.Exercise.
func (e *Exercise) Judge(ctx context.Context, analyst review.Analyst, game record.Record, move board.Move) (train.Verdict, error) {
	rest := e.rest(game)
	played := e.Solution[:len(e.Solution)-len(rest)]
	switch {
	case Mates(game.Current(), move), move == rest[0] && len(rest) == 1, len(played) == 0 && slices.Contains(e.Alternatives, move):
		verdict := train.Verdict{Outcome: train.Solved, Line: []board.Move{move}}
		if !e.Timed {
			var follows []board.Move
			verdict.Reason, follows = e.why(ctx, analyst, append(slices.Clone(played), move))
			verdict.Line = train.LineOf(move, follows)
		}
		return verdict, ctx.Err()
	case move == rest[0]:
		return train.Verdict{Outcome: train.Right, Line: rest[:2]}, nil
	case e.Timed:
		return train.Verdict{Outcome: train.Wrong, Line: []board.Move{move}}, nil
	default:
		verdict, _, err := train.Compare(ctx, analyst, game, move, rest[0])
		return verdict, err
	}
}

// Why says why the solution works, and what follows it if that is needed to see the point.
func (e *Exercise) Why(ctx context.Context, analyst review.Analyst) (_ explain.Reason, follows []board.Move) {
	return e.why(ctx, analyst, e.Solution)
}

// why has the engine go on with a line that stops before anything is won. If the engine fails, the line alone must do.
func (e *Exercise) why(ctx context.Context, analyst review.Analyst, solution []board.Move) (_ explain.Reason, follows []board.Move) {
	const searchTime, plies = 300 * time.Millisecond, 5
	isComplete := func(reason explain.Reason) bool { return reason.MateIn > 0 || len(reason.Won) > 0 }
	reason := explain.Solution(e.Game(), solution)
	if isComplete(reason) {
		return reason, nil
	}
	best, err := train.WithEngine(ctx, analyst, func(evaluate train.Searcher) (search.Line, error) {
		return evaluate(train.Continued(e.Game(), solution...), searchTime)
	})
	if err != nil {
		return reason, nil
	}
	if longer := explain.Solution(e.Game(), slices.Concat(solution, best.Moves)); isComplete(longer) || reason.Kind == explain.Unexplained {
		reason = longer
	}
	return reason, best.Moves[:min(len(best.Moves), plies)]
}
