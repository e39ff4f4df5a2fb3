package tactics

import (
	"cmp"
	"slices"

	"rookery/core/board"
)

const (
	// horizon is how many plies of an engine's line are believed. An exchange
	// that is under way there is followed to its end.
	horizon = 12
	// decisive is a gain that makes the point, whatever more may follow.
	decisive Worth = 2
)

// Ledger is one side's gain of material at each quiet point of a line.
type Ledger struct {
	line   Line
	given  int // how much of the line is the engine's
	side   board.Color
	points []point
}

type point struct {
	quietAt int // the plies played
	plies   int // up to the last capture or promotion
	net     Worth
}

// Count draws up a side's ledger for a line.
func Count(line Line, side board.Color) Ledger {
	if len(line) == 0 {
		return Ledger{}
	}
	ledger := Ledger{line: line.playedOut(), given: len(line), side: side}
	var now point
	for at, step := range ledger.line {
		if step.isTactical() {
			now.plies, now.net = at+1, now.net+step.worthTo(side)
		}
		if ledger.line.isQuietAfter(at) {
			now.quietAt = at + 1
			ledger.points = append(ledger.points, now)
			if at+1 >= horizon {
				break
			}
		}
	}
	return ledger
}

// isQuietAfter counts a coming check as unrest, since it may only put a recapture off.
func (l Line) isQuietAfter(at int) bool {
	return at+1 == len(l) || !l[at].Checks() && !l[at+1].isTactical() && !l[at+1].Checks()
}

// Net is what the side has gained, or if negative lost, at the last quiet point.
func (l Ledger) Net() Worth {
	if len(l.points) == 0 {
		return 0
	}
	return l.points[len(l.points)-1].net
}

// Shares reports whether this line wins the same thing as a haul in another
// from the same position: it captures that piece too, or promotes that pawn.
func (l Ledger) Shares(haul Haul) bool {
	if len(l.points) == 0 {
		return false
	}
	promotion, promotes := haul.promotion()
	for at, step := range l.line[:l.points[len(l.points)-1].plies] {
		switch victim := step.Victim(); {
		case promotes:
			if step.Move.Promotion() != board.NoKind && l.line.Origin(step.Move.From(), at, 0) == promotion.Actor.Square {
				return true
			}
		case victim.Piece != board.NoPiece && l.line.Origin(victim.Square, at, 0) == haul.PrizeAt(0):
			return true
		}
	}
	return false
}

// NetAfter is the side's gain at the first quiet point after a number of plies, or else the last.
func (l Ledger) NetAfter(plies int) Worth {
	if at := slices.IndexFunc(l.points, func(p point) bool { return p.quietAt >= plies }); at >= 0 {
		return l.points[at].net
	}
	return l.Net()
}

// Haul returns the first gain that the side keeps, passing over a small one that a greater follows.
func (l Ledger) Haul() (Haul, bool) {
	for at, p := range l.points {
		least := p.net
		if p.net > decisive { // A piece is still won if a pawn goes later.
			least -= WorthOf(board.Pawn)
		}
		givenBack := func(later point) bool { return later.net < least }
		if p.net > 0 && (p.net >= decisive || l.Net() <= decisive) && !slices.ContainsFunc(l.points[at:], givenBack) {
			haul := Haul{Line: l.line[:p.plies], Net: p.net, side: l.side}
			haul.tally()
			haul.trim()
			haul.Foreseen = haul.key < l.given
			return haul, haul.Net < WorthOf(board.King)/2
		}
	}
	return Haul{}, false
}

// Haul is material won by one side.
type Haul struct {
	// Line ends with the capture or promotion that settles it.
	Line Line
	Net  Worth
	// Prize is what the side wins and Price what it gives, the greatest first, without even trades.
	Prize, Price []board.Kind
	// Foreseen says that the engine's own moves win the prize, and not those that were added to them.
	Foreseen bool

	side board.Color
	key  int // the step that brings in the greatest part of the prize
}

// PrizeAt returns where the greatest piece that is won stands before a step.
// It is NoSquare if that piece is gone by then, or is won by promotion.
func (h Haul) PrizeAt(step int) board.Square {
	victim := h.Line[h.key].Victim()
	if step > h.key || victim.Piece == board.NoPiece {
		return board.NoSquare
	}
	return h.Line.Origin(victim.Square, h.key, step)
}

// First returns the index of the winning side's first move.
func (h Haul) First() int {
	if h.Line[0].Mover() == h.side {
		return 0
	}
	return 1
}

// trim drops the even trades that follow once the prize is safe.
func (h *Haul) trim() {
	var net Worth
	for at, step := range h.Line {
		net += step.worthTo(h.side)
		if at < h.key || net != h.Net {
			continue
		}
		if GainOn(step.After, step.Move.To()) == 0 && (step.Mover() != h.side || BestGain(step.After) == 0) {
			h.Line = h.Line[:at+1]
			h.tally()
			return
		}
	}
}

type booking struct {
	kind   board.Kind
	gainer board.Color
	step   int
}

func (h *Haul) tally() {
	h.Prize, h.Price = nil, nil
	var open []booking
	book := func(b booking) {
		for at, other := range slices.Backward(open) {
			if other.gainer != b.gainer && WorthOf(other.kind) == WorthOf(b.kind) {
				open = slices.Delete(open, at, at+1)
				return
			}
		}
		open = append(open, b)
	}
	for at, step := range h.Line {
		if victim := step.Victim().Piece; victim != board.NoPiece {
			book(booking{victim.Kind(), step.Mover(), at})
		}
		if promotion := step.Move.Promotion(); promotion != board.NoKind {
			book(booking{board.Pawn, step.Mover().Other(), at})
			book(booking{promotion, step.Mover(), at})
		}
	}
	slices.SortStableFunc(open, func(a, b booking) int { return cmp.Compare(b.kind, a.kind) })
	for _, b := range open {
		if b.gainer != h.side {
			h.Price = append(h.Price, b.kind)
		} else if h.Prize = append(h.Prize, b.kind); len(h.Prize) == 1 {
			h.key = b.step
		}
	}
}
