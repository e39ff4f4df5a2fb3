package movemodel

import "rookery/core/board"

// Surroundings are the squares within reach of a square, and the eight lines beyond them.
const (
	reach        = 3
	surroundings = (2*reach + 1) * (2*reach + 1)
	lines        = 9
	nearReach    = 2
	near         = 2*nearReach + 1
)

// What can stand on a square of the surroundings, after the twelve pieces.
const (
	markLastTo = 2*kinds + iota
	markLastFrom
	markOwnLastTo
	markOwnHanging
	markTheirHanging
	marks
)

func (s *situation) appendSurroundings(r *rows, m *moveFacts) {
	f, p := &candidateRows, &s.now
	mark := func(what int, square board.Square) {
		if square == board.NoSquare {
			return
		}
		if place, within := s.place(m.to, square); within {
			r.add(f.aroundTo, what, place)
		}
		if place, within := s.place(m.from, square); within {
			r.add(f.aroundFrom, what, place)
		}
	}
	for square := range (p.Occupied() &^ m.from.Bit()).All() {
		piece := s.piece(p.PieceAt(square))
		mark(piece, square)
		if board.Distance(m.to, square) <= nearReach {
			inwards, forwards := s.offset(m.to, square)
			r.add(f.nearTo, kindIndex(m.kind), piece, inwards+nearReach, forwards+nearReach)
		}
		if p.hanging.Has(square) {
			mark(markOwnHanging+piece/kinds, square)
		}
	}
	mark(markLastTo, s.past[0].to)
	mark(markLastFrom, s.past[0].from)
	mark(markOwnLastTo, s.past[1].to)
	inwards, forwards := s.offset(p.King(s.them), m.to)
	r.add(f.fromTheirKing, kindIndex(m.kind), inwards+2, 2-forwards)
}

// place numbers a square among the surroundings of another.
func (s *situation) place(origin, square board.Square) (place int, within bool) {
	inwards, forwards := s.offset(origin, square)
	if max(inwards, -inwards, forwards, -forwards) <= reach {
		return (inwards+reach)*(2*reach+1) + forwards + reach, true
	}
	return surroundings + 3*sign(inwards) + sign(forwards), inwards*forwards == 0 || inwards == forwards || inwards == -forwards
}
