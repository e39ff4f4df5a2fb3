package eval

import (
	"math/bits"

	"rookery/core/board"
)

const (
	aFile        board.Bitboard = 0x0101010101010101
	hFile                       = aFile << 7
	queenside                   = aFile * 0x0F
	centreFiles                 = aFile * 0x3C
	centre       board.Bitboard = 0x0000001818000000
	lightSquares board.Bitboard = 0x55AA55AA55AA55AA
)

// ranks returns the ranks from first to last, counted from 0 at a side's own edge.
func ranks(us board.Color, first, last uint) board.Bitboard {
	band := uint64(1<<64-1) >> (8 * (7 - last + first)) << (8 * first)
	if us == board.Black {
		band = bits.ReverseBytes64(band)
	}
	return board.Bitboard(band)
}

// forward shifts the squares one rank in the direction of a side's pawns.
func forward(us board.Color, b board.Bitboard) board.Bitboard {
	if us == board.White {
		return b << 8
	}
	return b >> 8
}

// ahead returns all squares in front of the given ones.
func ahead(us board.Color, b board.Bitboard) board.Bitboard {
	if us == board.White {
		b |= b << 8
		b |= b << 16
		return (b | b<<32) << 8
	}
	b |= b >> 8
	b |= b >> 16
	return (b | b>>32) >> 8
}

func beside(b board.Bitboard) board.Bitboard { return b&^aFile>>1 | b&^hFile<<1 }

func pawnCaptures(us board.Color, pawns board.Bitboard) (west, east board.Bitboard) {
	pawns = forward(us, pawns)
	return pawns &^ aFile >> 1, pawns &^ hFile << 1
}

func sameColour(s board.Square) board.Bitboard {
	if s.IsLight() {
		return lightSquares
	}
	return ^lightSquares
}

func rankOf(us board.Color, s board.Square) Term { return Term(s.Rank()) ^ Term(us)*7 }

func fromEdge(f board.File) Term { return Term(min(f, 7-f)) }

// distance counts a king's steps.
func distance(a, b board.Square) Term { return Term(distances[a&63][b&63]) }

var distances = func() (steps [64][64]uint8) {
	for a := range board.NoSquare {
		for b := range board.NoSquare {
			steps[a][b] = max(absDiff(uint8(a.File()), uint8(b.File())), absDiff(uint8(a.Rank()), uint8(b.Rank())))
		}
	}
	return steps
}()

func absDiff(a, b uint8) uint8 { return max(a, b) - min(a, b) }

// nearestRank is the rank of a set's square nearest to a side's edge, or 0 if it is empty.
func nearestRank(us board.Color, b board.Bitboard) Term {
	if us == board.Black {
		b = board.Bitboard(bits.ReverseBytes64(uint64(b)))
	}
	return Term(b.First() >> 3 & 7)
}

func oneIf(condition bool) Term {
	if condition {
		return 1
	}
	return 0
}
