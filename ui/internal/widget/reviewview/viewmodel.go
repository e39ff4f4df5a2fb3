// Package reviewview shows a game's review: the graph, each side's figures, and what is said of one move.
package reviewview

import (
	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/app/reviewqueue"
)

// Account is a review as it bears on the board.
type Account struct {
	reviewqueue.State
	// At is the ply on the board or, if Astray, where the board left the reviewed game.
	At     record.Ply
	Astray bool
	// OnLine says that the board is on the line that shows the fault at At, and LineGoesOn that there is more of it.
	OnLine, LineGoesOn bool
	// Finished is false while any of the game's main line is still to be searched.
	Finished bool
	// Against is the computer that played in the game, if one did.
	Against record.Players
}

// Verdict returns what is said of the move on the board, or of the fault whose line is on it.
func (a Account) Verdict() (review.MoveReview, bool) {
	if a.Astray || a.At == 0 || int(a.At) > len(a.Moves) {
		return review.MoveReview{}, false
	}
	return a.Moves[a.At-1], true
}

// Next returns the first wanted move after the board's, going round to the start if need be.
func (a Account) Next(wanted func(review.MoveReview) bool) (record.Ply, bool) {
	for i := range a.Moves {
		if move := a.Moves[(int(a.At)+i)%len(a.Moves)]; wanted(move) {
			return move.Ply, true
		}
	}
	return 0, false
}

// NextFault is Next for an inaccuracy, a mistake or a blunder. It passes over the computer's, unless there are no others.
func (a Account) NextFault() (record.Ply, bool) {
	own := func(move review.MoveReview) bool {
		return move.Mark.IsBad() && !a.Against[move.Mover].IsComputer()
	}
	if ply, found := a.Next(own); found {
		return ply, true
	}
	return a.Next(func(move review.MoveReview) bool { return move.Mark.IsBad() })
}
