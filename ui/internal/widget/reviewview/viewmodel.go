// Package reviewview shows a game's review: the graph, each side's statistics, and the details of one move.
package reviewview

import (
	"slices"

	"rookery/core/board"
	"rookery/core/insight"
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
	// Own has the colours that the player had in the game.
	Own []board.Color
	// Site is the host that the game came from, if it is known.
	Site string
	// Story is nil until the marks are final. Opening is the name that goes with it, if there is one.
	Story   *insight.Story
	Opening string
}

func (m ViewModel) tellsStory() bool {
	return m.Story != nil && m.At == 0 && !m.OffGame && !m.OnRefutation
}

// supplied reports whether the marks and accuracy came with the game, so that only reasons are searched for.
func (m ViewModel) supplied() bool { return m.Review != nil && m.Review.IsSupplied() }

// MarksFinal reports whether the marks and accuracy will stay as they are.
func (m ViewModel) MarksFinal() bool { return m.Finished || m.supplied() }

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

// NextBadMove is Next for an inaccuracy, a mistake or a blunder. It passes over the opponent's, unless there are no others.
func (m ViewModel) NextBadMove() (record.Ply, bool) {
	own := func(move review.MoveReview) bool {
		return move.Mark.IsBad() && slices.Contains(m.Own, move.Mover)
	}
	if ply, found := m.Next(own); found {
		return ply, true
	}
	return m.Next(func(move review.MoveReview) bool { return move.Mark.IsBad() })
}

// NextStop is NextBadMove, but after the last it is the start, where the story is told.
func (m ViewModel) NextStop() (record.Ply, bool) {
	ply, found := m.NextBadMove()
	if found && m.Story != nil && ply <= m.At && !m.OffGame {
		return 0, true
	}
	return ply, found
}
