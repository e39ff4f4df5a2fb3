// Package board holds squares, pieces and positions, the moves that each rule
// set allows, and their text forms (FEN, SAN and UCI).
//
// A Position is a value: playing a move returns a new one, and nothing here
// allocates per move.
package board

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// File is a column of the board, 0 for a to 7 for h.
type File uint8

// Rank is a row of the board, 0 for rank 1 to 7 for rank 8.
type Rank uint8

// Square is one of the 64 squares, counted along the ranks from a1 (0) to h8 (63).
type Square uint8

// NoSquare stands where a square is optional.
const NoSquare Square = 64

const (
	fileA File = iota
	_
	fileC
	fileD
	fileE
	fileF
	fileG
	fileH
)

// SquareError reports a square that is not on the board.
type SquareError struct {
	Text    string
	BadFile bool
	BadRank bool
}

func (e *SquareError) Error() string {
	switch {
	case e.BadFile && e.BadRank:
		return fmt.Sprintf("square %q: the file must be a-h and the rank 1-8", e.Text)
	case e.BadFile:
		return fmt.Sprintf("square %q: the file must be a-h", e.Text)
	default:
		return fmt.Sprintf("square %q: the rank must be 1-8", e.Text)
	}
}

// At returns the square where a file and a rank cross, or NoSquare off the board.
func At(f File, r Rank) Square {
	if f > 7 || r > 7 {
		return NoSquare
	}
	return Square(r)<<3 | Square(f)
}

// ParseSquare reads a square such as "e4", in either letter case.
func ParseSquare(text string) (Square, error) {
	lower := strings.ToLower(text)
	file, width := utf8.DecodeRuneInString(lower)
	rank := lower[width:]
	badFile := file < 'a' || file > 'h'
	badRank := len(rank) != 1 || !isRank(rank[0])
	if badFile || badRank {
		return NoSquare, &SquareError{Text: text, BadFile: badFile, BadRank: badRank}
	}
	return At(File(file-'a'), Rank(rank[0]-'1')), nil
}

func isFile(c byte) bool { return c >= 'a' && c <= 'h' }
func isRank(c byte) bool { return c >= '1' && c <= '8' }

// File returns the square's column.
func (s Square) File() File { return File(s & 7) }

// Rank returns the square's row.
func (s Square) Rank() Rank { return Rank(s >> 3) }

// IsLight reports whether the square is a light one, as h1 is.
func (s Square) IsLight() bool { return lightSquares.Has(s) }

// Distance counts a king's steps between two squares.
func Distance(a, b Square) int {
	files, ranks := int(a.File())-int(b.File()), int(a.Rank())-int(b.Rank())
	return max(files, -files, ranks, -ranks)
}

func (s Square) String() string {
	if s >= NoSquare {
		return "-"
	}
	return s.File().String() + s.Rank().String()
}

func (f File) String() string { return string(rune('a' + f)) }
func (r Rank) String() string { return string(rune('1' + r)) }
