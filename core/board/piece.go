package board

import "strings"

// Color is one of the two sides.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

func (c Color) String() string {
	if c == White {
		return "white"
	}
	return "black"
}

// rank counts ranks from the side's own edge of the board.
func (c Color) rank(r Rank) Rank { return r ^ Rank(c*7) }

// ahead is the square in front of s as the side's pawns walk.
func (c Color) ahead(s Square) Square { return s + 8 - Square(c)*16 }

// Kind is what a piece is, whatever its colour.
type Kind uint8

// The kinds of piece. NoKind stands where a kind is optional.
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const kindLetters = ".PNBRQK."

var kindNames = [8]string{"nothing", "pawn", "knight", "bishop", "rook", "queen", "king", "nothing"}

func (k Kind) String() string { return kindNames[k&7] }

// Letter returns the kind's English capital, or "." for NoKind.
func (k Kind) Letter() string { return kindLetters[k&7 : k&7+1] }

// ParsePromotion reads q, r, b or n, in either letter case.
func ParsePromotion(text string) (Kind, bool) {
	if len(text) != 1 {
		return NoKind, false
	}
	if k := kindOfLetter(strings.ToUpper(text)[0]); k.isPromotion() {
		return k, true
	}
	return NoKind, false
}

func kindOfLetter(capital byte) Kind {
	return Kind(max(0, strings.IndexByte(kindLetters, capital)))
}

func (k Kind) isPromotion() bool { return k >= Knight && k <= Queen }

// Piece is a kind of piece in one colour.
type Piece uint8

// NoPiece is what stands on an empty square.
const NoPiece Piece = 0

// NewPiece returns the piece of a colour and a kind.
func NewPiece(c Color, k Kind) Piece { return Piece(c)<<3 | Piece(k) }

// Color returns the side that the piece belongs to.
func (p Piece) Color() Color { return Color(p >> 3 & 1) }

// Kind returns what the piece is.
func (p Piece) Kind() Kind { return Kind(p & 7) }

func (p Piece) String() string {
	if p == NoPiece {
		return NoKind.String()
	}
	return p.Color().String() + " " + p.Kind().String()
}

// Placed is a piece together with its square.
type Placed struct {
	Piece  Piece
	Square Square
}

// Placement says what stands on each square, indexed by Square.
type Placement [64]Piece
