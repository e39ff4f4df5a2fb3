// Package reviewview shows a game's review: the graph, each side's statistics, and the details of one move.
package reviewview

import (
	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/app/reviewqueue"
)

// ViewModel is the view model: a review, and where the board is in it.
type ViewModel struct {
	reviewqueue.State
	// At is the ply on the board or, if OffGame, where the board left the reviewed game.
	At      record.Ply
	OffGame bool
	// OnRefutation says that the board is on the refutation of the move at At, and RefutationContinues that it has more moves.
	OnRefutation, RefutationContinues bool
	// Finished is false while any of the game's main line is still to be searched.
	Finished bool
	// Players is the computer that played in the game, if one did.
	Players record.Players
}

// CurrentMove returns the review of the move on the board, or of the move whose refutation is on it.
func (m ViewModel) CurrentMove() (review.MoveReview, bool) {
	if m.OffGame || m.At == 0 || int(m.At) > len(m.Moves) {
		return review.MoveReview{}, false
	}
	return m.Moves[m.At-1], true
}

// Next returns the first wanted move after the board's, wrapping round to the start.
func (m ViewModel) Next(wanted func(review.MoveReview) bool) (record.Ply, bool) {
	for i := range m.Moves {
		if move := m.Moves[(int(m.At)+i)%len(m.Moves)]; wanted(move) {
			return move.Ply, true
		}
	}
	return 0, false
}

// NextBadMove is Next for an inaccuracy, a mistake or a blunder. It passes over the computer's, unless there are no others.
func (m ViewModel) NextBadMove() (record.Ply, bool) {
	own := func(move review.MoveReview) bool {
		return move.Mark.IsBad() && m.Players[move.Mover].IsLocal()
	}
	if ply, found := m.Next(own); found {
		return ply, true
	}
	return m.Next(func(move review.MoveReview) bool { return move.Mark.IsBad() })
}
