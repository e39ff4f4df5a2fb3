package tactics

import "rookery/core/board"

// prey returns where the piece that is won stands after a step that comes before its capture.
func (h Haul) prey(at int) board.Square { return h.PrizeAt(at + 1) }

// hunter is as prey, for the piece that captures it.
func (h Haul) hunter(at int) board.Square {
	if at >= h.key {
		return board.NoSquare
	}
	return h.Line.Origin(h.Line[h.key].Move.From(), h.key, at+1)
}

// isFresh reports whether the prey is captured soon after a step, and could not just as well have been before it.
func (h Haul) isFresh(at int) bool {
	prey, soon := h.prey(at), longestPrelude
	if h.Prize[0] == board.Pawn {
		soon = 2 // A pawn that falls any later may fall for many reasons.
	}
	return prey != board.NoSquare && h.key-at <= soon && GainOn(h.Line[at].Before, prey) < h.Net
}

func (h Haul) fork(at int) (Motif, bool) {
	after, square, prey := h.Line[at].After, h.Line[at].Move.Landing(), h.prey(at)
	if !h.isFresh(at) || h.hunter(at) != square || !attacks(after, square).Has(prey) {
		return Motif{}, false
	}
	// If both sides are taking pieces, the prize comes of the exchange and not of a choice between two evils.
	if min(Takings(h.Line[at].Before, h.Line[at].Move), Takings(after, h.Line[at+1].Move)) >= worthAt(after, prey) {
		return Motif{}, false
	}
	other := greatestThreat(after, square, prey)
	// Nobody gives up a piece to save a lesser one, so then the second attack is not the cause.
	if other == board.NoSquare || !threatens(after, square, prey) || worthAt(after, other) < min(h.Net, worthAt(after, prey)) {
		return Motif{}, false
	}
	if worthAt(after, prey) > worthAt(after, other) {
		prey, other = other, prey
	}
	return motifOf(Fork, after, square, other, prey), true
}

func (h Haul) skewer(at int) (Motif, bool) {
	after, square, prey := h.Line[at].After, h.Line[at].Move.Landing(), h.prey(at)
	if !h.isFresh(at) || h.hunter(at) != square || h.Line[h.key].Move.To() != prey || after.PieceAt(prey).Kind() == board.Pawn {
		return Motif{}, false
	}
	for front := range (attacks(after, square) & after.Side(h.side.Other())).All() {
		if behind(after, square, front) == prey && worthAt(after, front) >= worthAt(after, prey) &&
			threatens(after, square, front) && h.Line[at+1].Move.From() == front {
			return motifOf(Skewer, after, square, front, prey), true
		}
	}
	return Motif{}, false
}

// pin finds a pin that the step makes, or an older one whose captive it attacks.
func (h Haul) pin(at int) (Motif, bool) {
	after, moved, prey := h.Line[at].After, h.Line[at].Move.Landing(), h.prey(at)
	if !h.isFresh(at) {
		return Motif{}, false
	}
	for pinner := range after.Side(h.side).All() {
		for front := range (attacks(after, pinner) & after.Side(h.side.Other())).All() {
			rear := behind(after, pinner, front)
			if rear == board.NoSquare || worthAt(after, rear) <= worthAt(after, front) || !threatens(after, pinner, rear) {
				continue
			}
			stays := front == prey && (board.Between(pinner, rear) | pinner.Bit()).Has(h.Line[h.key].Move.To())
			leaves := rear == prey && h.hunter(at) == pinner && h.Line[at+1].Move.From() == front
			// A piece that takes its pinner is not stuck, unless it gives itself for less.
			broken := h.Line[at+1].Move.To() == pinner && (h.Line[at+1].Move.From() != front || worthAt(after, front) <= worthAt(after, pinner))
			if (stays || leaves) && !broken && attacks(after, moved).Has(front) && (!h.Line[at].Checks() || pinner == moved) {
				return motifOf(Pin, after, pinner, front, rear), true
			}
		}
	}
	return Motif{}, false
}

func (h Haul) discovery(at int) (Motif, bool) {
	step := h.Line[at]
	after, moved := step.After, step.Move.Landing()
	if step.Move.IsCastling() || at < h.key && !h.isFresh(at) {
		return Motif{}, false
	}
	for slider := range (after.Side(h.side) &^ moved.Bit()).All() {
		for target := range (attacks(after, slider) &^ attacks(step.Before, slider) & after.Side(h.side.Other())).All() {
			sliderTakes := h.hunter(at) == slider && h.prey(at) == target
			moverTakes := (at == h.key || h.hunter(at) == moved && attacks(after, moved).Has(h.prey(at))) && worthAt(after, target) >= WorthOf(h.Prize[0]) && threatens(after, slider, target)
			if (sliderTakes || moverTakes) && after.PieceAt(target).Kind() != board.Pawn {
				motif := motifOf(Discovery, after, slider, target)
				motif.Unmasker = placed(after, moved)
				if second := h.secondTarget(at, target); second != board.NoSquare {
					motif.Targets = append(motif.Targets, placed(after, second))
				}
				return motif, true
			}
		}
	}
	return Motif{}, false
}

// secondTarget returns what the piece that makes a discovery attacks itself: the
// prey, or else the greatest piece that it threatens. It may be NoSquare.
func (h Haul) secondTarget(at int, first board.Square) board.Square {
	after, moved := h.Line[at].After, h.Line[at].Move.Landing()
	if prey := h.prey(at); prey != first {
		return prey
	}
	return greatestThreat(after, moved, first)
}

// greatestThreat returns the greatest piece but one that an attacker threatens, or NoSquare.
func greatestThreat(p *board.Position, attacker, except board.Square) board.Square {
	greatest := board.NoSquare
	for target := range (attacks(p, attacker) & p.Side(p.PieceAt(attacker).Color().Other()) &^ except.Bit()).All() {
		if threatens(p, attacker, target) && (greatest == board.NoSquare || worthAt(p, target) > worthAt(p, greatest)) {
			greatest = target
		}
	}
	return greatest
}

func (h Haul) trap(at int) (Motif, bool) {
	after, prey := h.Line[at].After, h.prey(at)
	if !h.isFresh(at) || after.PieceAt(prey).Kind() == board.Pawn || !isTrapped(after, prey) {
		return Motif{}, false
	}
	again, _ := Passed(after)
	return motifOf(Trap, after, cheapestCapture(&again, prey).From(), prey), true
}

func (h Haul) mateThreat(at int) (Motif, bool) {
	step := h.Line[at]
	again, waits := Passed(step.After)
	if !waits || h.key-at > 2 || !h.isFresh(at) || again.Rules() == board.KingCapture {
		return Motif{}, false
	}
	mate, threatened := new(prover).win(&again, 1)
	if _, stillThreatened := new(prover).win(h.Line[at+1].After, 1); !threatened || stillThreatened {
		return Motif{}, false
	}
	return motifOf(MateThreat, step.After, mate[0].From(), mate[0].Landing()), true
}

func motifOf(pattern Pattern, p *board.Position, actor board.Square, targets ...board.Square) Motif {
	motif := Motif{Pattern: pattern, Actor: placed(p, actor)}
	for _, target := range targets {
		motif.Targets = append(motif.Targets, placed(p, target))
	}
	return motif
}
