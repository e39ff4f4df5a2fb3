// Package mistakes is one kind of exercise: finding a better move in one's own game. It
// picks the positions from the reviews, and judges each try.
package mistakes

import (
	"context"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/store"
	"rookery/core/train"
)

// keyOf names a position and the move played there, in whichever game.
func keyOf(position *board.Position, played board.Move) train.Key {
	return train.Key(position.Rules().String() + " " + position.EPD() + " " + position.UCI(played))
}

// Exercise is a position in which a better move is to be found.
type Exercise struct {
	Key train.Key
	// Played has the move that was played, who played it, and what was wrong with it.
	Played review.MoveReview
	// Engine judged it: an added engine's name, or empty for the built-in one.
	Engine string

	// history is far smaller than a record, which matters in a deck of thousands.
	history search.Game
	// reply is the best play after the move that was played.
	reply search.Line
}

// ExerciseOf returns the exercise for one of a review's bad moves.
func ExerciseOf(r *review.Review, bad review.MoveReview) Exercise {
	before := r.Game.UpTo(bad.Ply - 1)
	return Exercise{
		Key: keyOf(before.Current(), bad.Move), Played: bad, Engine: r.Engine,
		history: search.GameOf(before), reply: r.Evaluations[bad.Ply].Best,
	}
}

// Position returns the position to find a move in.
func (e Exercise) Position() *board.Position { return e.history.Current() }

// Start implements train.Exercise.
func (e Exercise) Start() record.Record { return e.history.Record() }

// Attempt implements train.Exercise.
func (e Exercise) Attempt(record.Record) store.Attempt {
	return store.Attempt{Exercise: string(e.Key), Engine: e.Engine}
}

// Answer implements train.Exercise.
func (e Exercise) Answer(context.Context, review.Analyst, record.Record) ([]board.Move, error) {
	const longest = 7
	return e.Played.Best.Moves[:min(len(e.Played.Best.Moves), longest)], nil
}

// Best returns the move that the engine prefers.
func (e Exercise) Best() board.Move { return e.Played.Best.Moves[0] }

const (
	// minBestChance is the least win chance that the better move must keep: losing more
	// slowly teaches little.
	minBestChance search.WinChance = 35
	// stillWinning is the win chance above which the move played was good enough too.
	stillWinning search.WinChance = 80
)

// BelongsInDeck reports whether the exercise would be in the deck of the side that made the move.
func (e Exercise) BelongsInDeck() bool { return hasClearlyBetterMove(e.Played) }

// hasClearlyBetterMove reports whether a move deserves a place in the deck.
func hasClearlyBetterMove(v review.MoveReview) bool {
	offered := review.WinChanceOf(v.Best.Score, v.Mover)
	matterOfTaste := offered-v.Drop >= stillWinning && !v.Reason.IsConcrete()
	return v.Mark >= review.Mistake && v.HasReason() && offered >= minBestChance && !matterOfTaste && !v.Fit.Obscure
}
