package tactics

import (
	"iter"
	"slices"

	"rookery/core/board"
)

// PinLine is a piece that stands between an attacker and a greater piece, which the attacker would win.
type PinLine struct{ Pinner, Front, Rear board.Square }

// holds reports whether the pinned piece stays on the line if it goes to a square.
func (l PinLine) holds(square board.Square) bool {
	return (board.Between(l.Pinner, l.Rear) | l.Pinner.Bit()).Has(square)
}

// Behind returns the piece that the moved piece attacks through a target, or NoSquare.
func (s Step) Behind(target board.Square) board.Square {
	if !s.After.AttacksFrom(s.Move.Landing()).Has(target) {
		return board.NoSquare
	}
	return xray(s.After, s.Move.Landing(), target)
}

// AlsoAttacks returns the most valuable piece, apart from the king, that the moved piece threatens. It is NoSquare if there is none.
func (s Step) AlsoAttacks() board.Square {
	others := slices.DeleteFunc(threatsOf(s.After, s.Move.Landing()), s.After.OfKind(board.King).Has)
	return append(others, board.NoSquare)[0]
}

// PinsBy yields the pins that a side has on the other's pieces.
func PinsBy(p *board.Position, side board.Color) iter.Seq[PinLine] {
	return func(yield func(PinLine) bool) {
		sliders := p.Side(side) & (p.OfKind(board.Bishop) | p.OfKind(board.Rook) | p.OfKind(board.Queen))
		for pinner := range sliders.All() {
			for front := range (p.AttacksFrom(pinner) & p.Side(side.Other())).All() {
				rear := xray(p, pinner, front)
				if rear != board.NoSquare && valueAt(p, rear) > valueAt(p, front) && threatens(p, pinner, rear) && !yield(PinLine{pinner, front, rear}) {
					return
				}
			}
		}
	}
}

// pin finds a pin that the step makes, or an older one whose pinned piece it attacks, if one of its two pieces falls.
func (c Combination) pin(at int) (Motif, bool) {
	step := c.Line[at]
	after, moved := step.After, step.Move.Landing()
	if at+2 >= len(c.Line) {
		return Motif{}, false
	}
	answer := c.Line[at+1].Move
	for pin := range PinsBy(after, c.side) {
		later, falls := c.falls(pin.Front, at)
		stays := falls && pin.holds(c.Line[later].Move.To()) && !c.wasLoose(pin.Front, at)
		later, falls = c.falls(pin.Rear, at)
		leaves := falls && c.isMovedAgain(pin.Pinner, at, later) && answer.From() == pin.Front
		// A piece that takes its pinner is not stuck, unless it gives itself for less.
		broken := answer.To() == pin.Pinner && (answer.From() != pin.Front || valueAt(after, pin.Front) <= valueAt(after, pin.Pinner))
		switch {
		case !stays && !leaves || broken:
		case SEE(step.Before, step.Move) > valueAt(after, pin.Front): // The move wins more by itself.
		case after.PieceAt(pin.Front).Kind() == board.Pawn && pin.Front.File() == pin.Rear.File() && pin.Rear != after.King(c.side.Other()): // It can still advance.
		case step.Checks() && after.PieceAt(pin.Front).Kind() == board.Pawn: // The check wins it, and not the pin.
		case pin.Pinner == moved:
			return motifOf(Pin, after, pin.Pinner, pin.Front, pin.Rear), true
		case after.AttacksFrom(moved).Has(pin.Front) && !step.Checks():
			return motifOf(PinnedTarget, after, pin.Pinner, pin.Front, pin.Rear), true
		}
	}
	return Motif{}, false
}

// pinnedDefender is found where a piece goes to a square that only pinned pieces could take it on with profit.
func (c Combination) pinnedDefender(at int) (Motif, bool) {
	step := c.Line[at]
	after, moved := step.After, step.Move.Landing()
	for pin := range PinsBy(after, c.side) {
		if !after.AttacksFrom(pin.Front).Has(moved) || pin.holds(moved) {
			continue
		}
		backed := after.Attackers(moved, c.side, after.Occupied()&^pin.Front.Bit()&^pin.Pinner.Bit()) != 0 || after.AttacksFrom(pin.Pinner).Has(moved)
		matters := !backed || valueAt(after, pin.Front) < valueAt(after, moved) || c.Mates() && at == c.key
		// Taking would only be a trade, or another piece can take as well.
		traded := !c.Mates() && CaptureValue(step.Before, step.Move) > valueAt(after, moved)
		others := c.defenders(step)&^pin.Front.Bit() != 0 && at+1 < len(c.Line) && c.Line[at+1].Move.To() == moved && c.Line[at+1].Move.From() != pin.Front
		if matters && !traded && !others && (c.Mates() || c.pays(at) || c.pays(at+2) || step.Checks() && c.pays(at+4)) {
			motif := motifOf(PinnedDefender, after, pin.Pinner, pin.Front, pin.Rear)
			motif.Square = moved
			return motif, true
		}
	}
	return Motif{}, false
}

// pinnedBlocker is found where the mate works because the piece that could block it is pinned.
func (c Combination) pinnedBlocker(at int) (Motif, bool) {
	king, checkers := c.mated()
	if checkers.Count() != 1 || at != c.First() || c.key > at+2 {
		return Motif{}, false
	}
	end := c.Line.End()
	for pin := range PinsBy(end, c.side) {
		if pin.Rear == king && end.PieceAt(pin.Front).Kind() != board.Pawn && end.AttacksFrom(pin.Front)&board.Between(checkers.First(), king) != 0 {
			motif := motifOf(PinnedDefender, end, pin.Pinner, pin.Front, pin.Rear)
			motif.At, motif.Square = c.key, checkers.First()
			return motif, true
		}
	}
	return Motif{}, false
}
