package search

import "rookery/core/board"

// Centipawns measures an advantage in hundredths of a pawn.
type Centipawns int

// Score is what a position is worth to one side.
type Score struct {
	View       board.Color
	Centipawns Centipawns
	// MateIn, unless zero, counts the moves until View wins, or if negative
	// loses. Under King capture the move that takes the king is one of them.
	MateIn int
}

// For returns the score as a side sees it.
func (s Score) For(side board.Color) Score {
	if side == s.View {
		return s
	}
	return Score{View: side, Centipawns: -s.Centipawns, MateIn: -s.MateIn}
}

// Clamped returns the advantage held within a bound, which a mate reaches.
func (s Score) Clamped(bound Centipawns) Centipawns {
	switch {
	case s.MateIn > 0:
		return bound
	case s.MateIn < 0:
		return -bound
	default:
		return max(-bound, min(s.Centipawns, bound))
	}
}

// IsDraw leaves room for the engines that score a draw a little off zero.
func (s Score) IsDraw() bool {
	const slack = 2
	return s.MateIn == 0 && max(s.Centipawns, -s.Centipawns) <= slack
}
