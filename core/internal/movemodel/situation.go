package movemodel

import (
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// Query asks what a person would play in a game's last position. The position must have
// both kings and a legal move, and the side to move must not be able to take the king.
type Query struct {
	Game   search.Game
	Rating record.Rating
	// Hurried is for bullet and for a player who is short of time.
	Hurried bool
}

// IsShortOfTime reports whether a player has no more time for a move than in the middle of a game of bullet.
func IsShortOfTime(left, increment time.Duration) bool { return left+25*increment < 45*time.Second }

// remembered is how many plies of the game the features look back on.
const remembered = 10

// pastMove is one of the game's last moves. Before the start, its squares are NoSquare.
type pastMove struct {
	from, to       board.Square
	kind, captured board.Kind
}

// situation is what the features are read from.
type situation struct {
	Query
	us, them board.Color
	// now is the position, and earlier[n] that of n+1 plies ago, as far as plies reaches.
	now     attackMap
	earlier [4]attackMap
	plies   int
	// past[0] is the other side's last move, and past[1] the side's own.
	past   [remembered]pastMove
	hashes [remembered]board.Hash
	// pinnedToKing and pinnedToQueen hold both sides' pieces.
	pinnedToKing, pinnedToQueen board.Bitboard
}

func (s *situation) set(q Query) {
	s.Query, s.plies = q, len(q.Game.Moves)
	for i := range s.past {
		s.past[i], s.hashes[i] = pastMove{from: board.NoSquare, to: board.NoSquare}, 0
	}
	p := q.Game.Start
	for i, m := range q.Game.Moves {
		if back := s.plies - 1 - i; back < remembered {
			s.past[back], s.hashes[back] = pastMove{m.From(), m.Landing(), p.PieceAt(m.From()).Kind(), p.Captured(m).Kind()}, p.Hash()
			if back < len(s.earlier) {
				s.earlier[back].set(&p)
			}
		}
		p.PlayUnchecked(m)
	}
	s.now.set(&p)
	s.us, s.them = p.Turn(), p.Turn().Other()
	s.pinnedToKing, s.pinnedToQueen = bothSidesPins(&p)
}

func bothSidesPins(p *board.Position) (toKing, toQueen board.Bitboard) {
	toKing, toQueen = pins(p, board.White)
	blackToKing, blackToQueen := pins(p, board.Black)
	return toKing | blackToKing, toQueen | blackToQueen
}

// square numbers a square as if the side to move were White.
func (s *situation) square(square board.Square) int { return int(square) ^ 56*int(s.us) }

// piece numbers the side's own pieces from 0 to 5, and the other side's from 6.
func (s *situation) piece(p board.Piece) int {
	return kindIndex(p.Kind()) + kinds*oneIf(p.Color() != s.us)
}

// offset says how far a square is from an origin: towards the centre files, and forwards.
func (s *situation) offset(origin, square board.Square) (inwards, forwards int) {
	a, b := s.square(origin), s.square(square)
	inwards, forwards = b&7-a&7, b>>3-a>>3
	if a&7 >= 4 {
		inwards = -inwards
	}
	return inwards, forwards
}

// A feature has kinds numbers for a piece, and kindsOrNone where there may be no piece.
const (
	kinds       = 6
	kindsOrNone = 7
	squares     = 64
)

func kindIndex(k board.Kind) int { return int(k) - 1 }
