package train

import (
	"context"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// Searcher is a started analyst.
type Searcher func(game record.Record, duration time.Duration) (search.Line, error)

// WithEngine runs work with a started analyst, which forgets each search before the next.
func WithEngine[T any](ctx context.Context, analyst review.Analyst, work func(Searcher) (T, error)) (result T, err error) {
	eng, err := analyst.Start(ctx)
	if err != nil {
		return result, err
	}
	defer func() { _ = eng.Close() }() // The result does not depend on how the engine exits.
	return work(func(game record.Record, duration time.Duration) (search.Line, error) {
		if err := eng.NewGame(ctx); err != nil {
			return search.Line{}, err
		}
		return review.Evaluate(ctx, eng, game, analyst.Limits(duration))
	})
}

// Compare searches after a move and after the right one. It returns the verdict that refuses the
// first, and how much of a win chance that gives up.
func Compare(ctx context.Context, analyst review.Analyst, game record.Record, move, right board.Move) (_ Verdict, drop search.WinChance, _ error) {
	const searchTime = 200 * time.Millisecond
	verdict, err := WithEngine(ctx, analyst, func(evaluate Searcher) (Verdict, error) {
		side := game.Current().Turn()
		best, err := evaluate(Continued(game, right), searchTime)
		if err != nil {
			return Verdict{}, err
		}
		reply, err := evaluate(Continued(game, move), searchTime)
		if err != nil {
			return Verdict{}, err
		}
		drop = review.WinChanceOf(best.Score, side) - review.WinChanceOf(reply.Score, side)
		// A mate is now counted from before the right move.
		if best.Score = best.Score.For(side); best.Score.MateIn > 0 || len(best.Moves) == 0 && !best.Score.IsDraw() {
			best.Score.MateIn++
		}
		best.Moves = append([]board.Move{right}, best.Moves...)
		return Refused(move, right, explain.BadMove(game, move, explain.Line{Line: best}, explain.Line{Line: reply}), reply.Moves), nil
	})
	return verdict, drop, err
}

// LineOf returns a move with as much of the play after it as is shown.
func LineOf(move board.Move, reply []board.Move) []board.Move {
	const shownPlies = 6
	return append([]board.Move{move}, reply[:min(len(reply), shownPlies-1)]...)
}

// Refused builds the verdict on a wrong move, without anything that would reveal the right one.
func Refused(move, right board.Move, reason explain.Reason, reply []board.Move) Verdict {
	if len(reason.Line) == 0 || reason.Line[0] != move { // It shows what was missed.
		reason.Line, reason.Shapes, reason.First, reason.Key = LineOf(move, reply), nil, explain.Move{}, explain.Move{}
	}
	for at := 2; at < len(reason.Line); at += 2 {
		if reason.Line[at].From() == right.From() && reason.Line[at].To() == right.To() {
			reason.Line = slices.Clip(reason.Line[:at])
		}
	}
	reason.Better, reason.Purpose = explain.Move{}, explain.Effect{}
	return Verdict{Outcome: Wrong, Reason: reason, Line: reason.Line}
}
