// Package lessons is one kind of exercise: small tasks that teach the rules to someone who has never played.
package lessons

import (
	"context"
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
	"rookery/core/train"
)

// Name identifies a task, and its texts. It is stored with each attempt.
type Name string

// Topic is what some tasks teach.
type Topic string

// Task is one position with something to do.
type Task struct {
	Name  Name
	Topic Topic

	fen string
	// mover, unless NoKind, is the one piece that may move. It may then take several moves, which Black lets pass.
	mover board.Kind
	goal  goal
	// marked has the squares to circle, if they are not those of Black's pawns.
	marked board.Bitboard
}

// goal reports whether a move ends a task.
type goal func(before *board.Position, move board.Move, after *board.Position) bool

// All lists the tasks in order.
func All() []*Task { return slices.Clone(course) }

// Key names the task in the log.
func (t *Task) Key() train.Key { return "lesson " + train.Key(t.Name) }

// IsDone reports whether the task has been solved, which alone is stored. A lesson does not come back.
func (t *Task) IsDone(log *train.Log) bool {
	_, tried := log.Schedule(t.Key())
	return tried
}

// Remaining lists the tasks that are not done.
func Remaining(log *train.Log) []*Task {
	return slices.DeleteFunc(All(), func(t *Task) bool { return t.IsDone(log) })
}

// Start implements train.Exercise.
func (t *Task) Start() record.Record {
	rules := board.Standard
	if t.mover != board.NoKind { // Check has not been taught yet, and Black could not pass in one.
		rules = board.KingCapture
	}
	start, err := board.ParseFEN(rules, t.fen)
	if err != nil {
		panic(err) // A test solves them all.
	}
	return record.New(start)
}

// Marked returns the squares that the task points to in a position.
func (t *Task) Marked(position *board.Position) board.Bitboard {
	if t.marked != 0 || t.mover == board.NoKind {
		return t.marked
	}
	return position.Pieces(board.Black, board.Pawn)
}

// Attempt implements train.Exercise.
func (t *Task) Attempt(record.Record) store.Attempt { return store.Attempt{Exercise: string(t.Key())} }

// Judge implements train.Exercise. A move is right as long as the task can still be done.
func (t *Task) Judge(_ context.Context, _ review.Analyst, game record.Record, move board.Move) (train.Verdict, error) {
	verdict := train.Verdict{Outcome: train.Wrong, Line: []board.Move{move}}
	switch next, solved, goesOn := t.play(game.Current(), move); {
	case solved:
		verdict.Outcome = train.Solved
	case goesOn && t.firstMove(&next) != board.NoMove:
		verdict.Outcome = train.Right
	case t.mover == board.NoKind: // Black shows what the move overlooked.
		for _, reply := range next.AppendTacticalMoves(nil) {
			if reply.To() == move.To() {
				verdict.Line = []board.Move{move, reply}
			}
		}
	}
	return verdict, nil
}

// Answer implements train.Exercise.
func (t *Task) Answer(_ context.Context, _ review.Analyst, game record.Record) ([]board.Move, error) {
	return []board.Move{t.firstMove(game.Current())}, nil
}

// play returns the position in which the player moves again, if a move neither solves nor ends the task.
func (t *Task) play(before *board.Position, move board.Move) (next board.Position, solved, goesOn bool) {
	if t.mover != board.NoKind && before.PieceAt(move.From()).Kind() != t.mover {
		return next, false, false
	}
	next = *before
	next.PlayUnchecked(move)
	if solved = t.goal(before, move, &next); solved || t.mover == board.NoKind || next.King(board.Black) == board.NoSquare {
		return next, solved, false
	}
	next.PassUnchecked()
	return next, false, true
}

// firstMove begins a shortest way to the goal. It is NoMove if there is none.
func (t *Task) firstMove(start *board.Position) board.Move {
	type node struct {
		position board.Position
		first    board.Move
	}
	seen := map[board.Hash]bool{start.Hash(): true}
	for queue := []node{{position: *start}}; len(queue) > 0; queue = queue[1:] {
		for _, move := range queue[0].position.AppendMoves(nil) {
			first := queue[0].first
			if first == board.NoMove {
				first = move
			}
			if next, solved, goesOn := t.play(&queue[0].position, move); solved {
				return first
			} else if goesOn && !seen[next.Hash()] {
				seen[next.Hash()], queue = true, append(queue, node{next, first})
			}
		}
	}
	return board.NoMove
}
