// Package train is what all kinds of exercise share: what an exercise and a source of them are, the log of
// attempts, and the schedule by which an exercise comes back. Each kind is a package below it.
//
// Only the attempts are stored. Schedules and ratings are derived from them.
package train

import (
	"context"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
)

// Exercise is a start, and a judge that replies to each move. It never changes: how far the
// player has come is in the game that each method is given. Any goroutine may use it.
type Exercise interface {
	// Start returns the game up to the player's first move.
	Start() record.Record
	// Attempt says what the player's next move counts for. It counts for nothing if that names no exercise.
	Attempt(game record.Record) store.Attempt
	// Judge takes a legal move. It starts the analyst only if it has to.
	Judge(ctx context.Context, analyst review.Analyst, game record.Record, move board.Move) (Verdict, error)
	// Answer returns a right move, and what may follow it.
	Answer(ctx context.Context, analyst review.Analyst, game record.Record) ([]board.Move, error)
}

// Source hands out exercises, and none of them twice. One goroutine may use it at a time.
type Source interface {
	// Next returns nil when there are no more.
	Next(ctx context.Context, log *Log) (Exercise, error)
}

// Outcome is what a move does for an exercise.
type Outcome uint8

// The outcomes.
const (
	// Wrong is taken back, and counts against the player.
	Wrong Outcome = iota
	// Playable is a good move other than the one asked for. It is taken back, and does not count.
	Playable
	// Right lets the exercise go on.
	Right
	// Solved ends it.
	Solved
)

// Verdict is the judgement of one move.
type Verdict struct {
	Outcome Outcome
	// Line begins with the move. After a Right one comes the reply, unless the other side passes. After
	// any other comes the best play, which stops short of giving the right move away.
	Line []board.Move
	// Reason says what is bad about a Wrong move, and names no better one. For a Solved one it may say why the solution works.
	Reason explain.Reason
}

// List is a Source of some exercises in their order.
type List []Exercise

// ListOf returns a source of some exercises of one kind.
func ListOf[E Exercise](exercises []E) *List {
	list := make(List, len(exercises))
	for i, exercise := range exercises {
		list[i] = exercise
	}
	return &list
}

// Next implements Source.
func (l *List) Next(context.Context, *Log) (next Exercise, _ error) {
	if len(*l) > 0 {
		next, *l = (*l)[0], (*l)[1:]
	}
	return next, nil
}

// Continued returns a game with more moves, as far as they are legal.
func Continued(game record.Record, moves ...board.Move) record.Record {
	for _, move := range moves {
		longer, err := game.Play(move.Request())
		if err != nil {
			break
		}
		game = longer
	}
	return game
}

// After returns the game in which the player goes on after a Right move.
func (v Verdict) After(game record.Record) record.Record {
	if game = Continued(game, v.Line...); len(v.Line) > 1 {
		return game
	}
	passed := game.Current()
	passed.PassUnchecked()
	return record.New(*passed)
}
