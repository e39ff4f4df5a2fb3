package board

import (
	"iter"
	"math/bits"
)

// Bitboard is a set of squares, one bit each.
type Bitboard uint64

const (
	everySquare  Bitboard = 1<<64 - 1
	aFile        Bitboard = 0x0101010101010101
	hFile                 = aFile << 7
	firstRank    Bitboard = 0xFF
	backRanks             = firstRank | firstRank<<56
	lightSquares Bitboard = 0x55AA55AA55AA55AA
)

// Bit returns the set that holds only s. It is empty for NoSquare.
func (s Square) Bit() Bitboard { return 1 << s }

// Squares returns the eight squares of the file.
func (f File) Squares() Bitboard { return aFile << (f & 7) }

// Squares returns the eight squares of the rank.
func (r Rank) Squares() Bitboard { return firstRank << (r & 7 * 8) }

// Has reports whether s is in the set.
func (b Bitboard) Has(s Square) bool { return b&s.Bit() != 0 }

// Count returns the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the square nearest a1, or NoSquare for the empty set.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// All yields the squares from a1 towards h8.
func (b Bitboard) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// last needs a set that is not empty.
func (b Bitboard) last() Square { return Square(63 - bits.LeadingZeros64(uint64(b))) }

func (b Bitboard) several() bool { return b&(b-1) != 0 }

// shifted moves every square by a signed step without a branch. The caller
// first removes the squares that would leave the board.
func (b Bitboard) shifted(step int) Bitboard { return Bitboard(bits.RotateLeft64(uint64(b), step)) }
