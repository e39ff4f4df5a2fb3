// Package train turns the player's mistakes into exercises: it judges another
// try, says when each comes back, and sums up progress.
//
// Only the attempts are stored. All else is derived from them and the reviews.
package train

import (
	"strings"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// Key names a position and the move played there, in whichever game. It is stored, so its form never changes.
type Key string

func keyOf(position *board.Position, played board.Move) Key {
	const withoutCounters = 4
	fields := strings.Fields(position.FEN())[:withoutCounters]
	return Key(position.Rules().String() + " " + strings.Join(fields, " ") + " " + position.UCI(played))
}

// Exercise is a position in which a better move is to be found.
type Exercise struct {
	Key Key
	// Verdict has the move that was played, who played it, and what was wrong with it.
	Verdict review.Verdict
	// Engine judged it: an added engine's name, or empty for the built-in one.
	Engine string

	// history is far smaller than a record, which matters in a deck of thousands.
	history search.Game
	// reply is the best play after the move that was played.
	reply search.Line
}

// ExerciseOf returns the exercise for one of a review's faults.
func ExerciseOf(r *review.Review, fault review.Verdict) Exercise {
	before := r.Game.UpTo(fault.Ply - 1)
	return Exercise{
		Key: keyOf(before.Current(), fault.Move), Verdict: fault, Engine: r.Engine,
		history: search.GameOf(before), reply: r.Findings[fault.Ply].Best,
	}
}

// Position returns the position to find a move in.
func (e Exercise) Position() *board.Position { return e.history.Current() }

// Game returns the game up to that position.
func (e Exercise) Game() record.Record {
	game := record.New(e.history.Start)
	for _, move := range e.history.Moves {
		game, _ = game.Play(move.Request()) // They came from a record.
	}
	return game
}

// Best returns the move that the engine prefers.
func (e Exercise) Best() board.Move { return e.Verdict.Best.Moves[0] }

// HintStep says how much a hint gives away.
type HintStep uint8

// The steps, in the order that they are offered.
const (
	NoHint HintStep = iota
	PieceHint
	MoveHint
)

// Hint returns what to draw: nothing, a circle round the piece to move, or the move's arrow.
func (e Exercise) Hint(step HintStep) []record.Shape {
	const ink = 'B'
	from, to := e.Best().From(), e.history.Start.Destination(e.Best())
	if step == NoHint {
		return nil
	}
	if step == PieceHint {
		to = from
	}
	return []record.Shape{{Ink: ink, From: from, To: to}}
}

const (
	// worthPlaying is the least that the better move must keep: losing more slowly teaches little.
	worthPlaying review.Chance = 35
	// stillWinning is a chance with which the move that was played did the job too.
	stillWinning review.Chance = 80
)

// hasClearlyBetterMove reports whether a move deserves a place in the deck.
func hasClearlyBetterMove(v review.Verdict) bool {
	offered := review.ChanceOf(v.Best.Score, v.Mover)
	matterOfTaste := offered-v.Drop >= stillWinning && v.Reason.Kind == review.Unexplained
	return v.Mark >= review.Mistake && offered >= worthPlaying && !matterOfTaste
}
