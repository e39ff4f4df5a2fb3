package puzzles

import (
	"context"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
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
			verdict.Reason = e.why(ctx, analyst, append(slices.Clone(played), move))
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

// Why says why the solution works.
func (e *Exercise) Why(ctx context.Context, analyst review.Analyst) explain.Reason {
	return e.why(ctx, analyst, e.Solution)
}

// why has the engine go on with a line that stops before anything is won. Without an engine that stays Unexplained.
func (e *Exercise) why(ctx context.Context, analyst review.Analyst, solution []board.Move) explain.Reason {
	const searchTime = 300 * time.Millisecond
	reason := explain.Solution(e.Game(), solution)
	if reason.Kind != explain.Unexplained {
		return reason
	}
	longer, err := train.WithEngine(ctx, analyst, func(evaluate train.Searcher) ([]board.Move, error) {
		line, err := evaluate(train.Continued(e.Game(), solution...), searchTime)
		return slices.Concat(solution, line.Moves), err
	})
	if err != nil {
		return reason
	}
	return explain.Solution(e.Game(), longer)
}
