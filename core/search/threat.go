package search

import (
	"errors"

	"rookery/core/board"
)

// ErrInCheck refuses to pass in check, where the other side could take the king.
var ErrInCheck = errors.New("the side to move is in check")

// AfterPass returns the game to search for a threat: the position with the other side to move.
// It fails with ErrInCheck, or with ErrNoMoves if that side could play nothing. King capture
// has no check, and there the threat to a king is to take it.
func AfterPass(position *board.Position) (Game, error) {
	setup := position.Setup()
	if setup.Turn == board.Black {
		setup.FullMove++
	}
	setup.Turn, setup.EnPassant = setup.Turn.Other(), board.NoSquare
	passed, err := setup.Position()
	if refused, found := errors.AsType[*board.SetupError](err); found && refused.Problem == board.WaitingInCheck {
		return Game{}, ErrInCheck
	}
	if err == nil && !passed.HasMoves() {
		err = ErrNoMoves
	}
	return Game{Start: passed}, err
}

// IsThreat reports whether the best line after a pass mates, or beats the score without the pass by
// more than a spare move is usually worth. A capture needs less: the pawn that it wins costs that move.
func IsThreat(passed *board.Position, line Line, withoutPass Score) bool {
	const leastGain, leastByCapture, decisive Centipawns = 90, 60, 1500
	with, without := line.Score.For(passed.Turn()), withoutPass.For(passed.Turn())
	gain := with.Clamped(decisive) - without.Clamped(decisive)
	return with.MateIn > 0 || gain >= leastGain || gain >= leastByCapture && passed.Captured(line.Moves[0]) != board.NoPiece
}
