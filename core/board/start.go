package board

import (
	"fmt"
	"math/rand/v2"
	"strconv"
)

// Arrangement numbers the back ranks of Chess960 from 0 to 959, in Scharnagl's order.
type Arrangement uint16

const (
	arrangements     Arrangement = 960
	usualArrangement Arrangement = 518
)

// ArrangementError reports something that is not a number from 0 to 959.
type ArrangementError struct{ Text string }

func (e *ArrangementError) Error() string {
	return fmt.Sprintf("Chess960 arrangement %q is not a number from 0 to 959", e.Text)
}

// ParseArrangement reads an arrangement's number.
func ParseArrangement(text string) (Arrangement, error) {
	n, err := strconv.ParseUint(text, 10, 16)
	if err != nil || Arrangement(n) >= arrangements {
		return 0, &ArrangementError{Text: text}
	}
	return Arrangement(n), nil
}

// Start returns the position that a game begins from. Under Chess960 it is a
// random arrangement; see Start960 to choose one.
func Start(rules Rules) Position {
	if rules == Chess960 {
		return rand.N(arrangements).position(rules)
	}
	return usualArrangement.position(rules)
}

// Start960 returns the Chess960 starting position with the given number.
func Start960(a Arrangement) (Position, error) {
	if a >= arrangements {
		return Position{}, &ArrangementError{Text: strconv.Itoa(int(a))}
	}
	return a.position(Chess960), nil
}

// Arrangement returns the number of a starting position, and false for any other.
func (p *Position) Arrangement() (Arrangement, bool) {
	var ours [8]Kind
	for f := range ours {
		ours[f] = p.placement[f].Kind()
	}
	for a := range arrangements {
		if a.backRank() == ours {
			return a, a.position(p.rules) == *p
		}
	}
	return 0, false
}

func (a Arrangement) position(rules Rules) Position {
	p := Position{rules: rules, enPassant: NoSquare, fullMove: 1}
	for f, kind := range a.backRank() {
		for _, c := range [...]Color{White, Black} {
			p.toggle(NewPiece(c, kind), At(File(f), c.rank(0)))
			p.toggle(NewPiece(c, Pawn), At(File(f), c.rank(1)))
		}
	}
	if rules != KingCapture {
		p.toggleCastling(p.byKind[Rook])
	}
	return p
}

// backRank reads the number as digits that place, in turn, the two bishops,
// the queen and the knights. Rook, king and rook fill what is left.
func (a Arrangement) backRank() [8]Kind {
	var rank [8]Kind
	placeOnFree := func(kind Kind, skip Arrangement) {
		for f := range rank {
			if rank[f] != NoKind {
				continue
			}
			if skip == 0 {
				rank[f] = kind
				return
			}
			skip--
		}
	}
	rank[a%4*2+1] = Bishop
	rank[a/4%4*2] = Bishop
	placeOnFree(Queen, a/16%6)

	first, further := Arrangement(0), a/96
	for further >= 4-first {
		further -= 4 - first
		first++
	}
	placeOnFree(Knight, first)
	placeOnFree(Knight, first+further)

	for _, kind := range [...]Kind{Rook, King, Rook} {
		placeOnFree(kind, 0)
	}
	return rank
}
