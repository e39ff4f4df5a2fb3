package tactics

import "rookery/core/board"

// victimAfter returns where the piece that is won stands after a step that comes before its capture.
func (g MaterialGain) victimAfter(at int) board.Square { return g.TargetAt(at + 1) }

// capturerAfter is like victimAfter, for the piece that captures it.
func (g MaterialGain) capturerAfter(at int) board.Square {
	if at >= g.key {
		return board.NoSquare
	}
	return g.Line.Origin(g.Line[g.key].Move.From(), g.key, at+1)
}

// enablesCapture reports whether the victim is captured soon after a step, and could not
// have been won before it.
func (g MaterialGain) enablesCapture(at int) bool {
	victim, soon := g.victimAfter(at), maxLeadIn
	if g.Won[0] == board.Pawn {
		soon = 2 // A pawn that falls any later may fall for many reasons.
	}
	return victim != board.NoSquare && g.key-at <= soon && SEEOn(g.Line[at].Before, victim) < g.Net
}

// fork is found where the piece that moves threatens two at once, and then takes one.
func (g MaterialGain) fork(at int) (Motif, bool) {
	after, square, victim := g.Line[at].After, g.Line[at].Move.Landing(), g.victimAfter(at)
	if !g.enablesCapture(at) || g.capturerAfter(at) != square || !attacks(after, square).Has(victim) {
		return Motif{}, false
	}
	// If both sides are capturing, the gain comes from the exchange and not from the fork.
	if min(CaptureValue(g.Line[at].Before, g.Line[at].Move), CaptureValue(after, g.Line[at+1].Move)) >= valueAt(after, victim) {
		return Motif{}, false
	}
	other := biggestThreat(after, square, victim)
	// Nobody gives up a piece to save a lesser one, so then the second attack is not the cause.
	if other == board.NoSquare || !threatens(after, square, victim) || valueAt(after, other) < min(g.Net, valueAt(after, victim)) {
		return Motif{}, false
	}
	if valueAt(after, victim) > valueAt(after, other) {
		victim, other = other, victim
	}
	return motifOf(Fork, after, square, other, victim), true
}

// skewer is found where the piece in front moves away, and the one behind it, not a pawn, is taken.
func (g MaterialGain) skewer(at int) (Motif, bool) {
	after, square, victim := g.Line[at].After, g.Line[at].Move.Landing(), g.victimAfter(at)
	if !g.enablesCapture(at) || g.capturerAfter(at) != square || g.Line[g.key].Move.To() != victim || after.PieceAt(victim).Kind() == board.Pawn {
		return Motif{}, false
	}
	for front := range (attacks(after, square) & after.Side(g.side.Other())).All() {
		if xray(after, square, front) == victim && valueAt(after, front) >= valueAt(after, victim) &&
			threatens(after, square, front) && g.Line[at+1].Move.From() == front {
			return motifOf(Skewer, after, square, front, victim), true
		}
	}
	return Motif{}, false
}

// pin finds a pin that the step makes, or an older one whose pinned piece it attacks.
func (g MaterialGain) pin(at int) (Motif, bool) {
	after, moved, victim := g.Line[at].After, g.Line[at].Move.Landing(), g.victimAfter(at)
	if !g.enablesCapture(at) {
		return Motif{}, false
	}
	for pinner := range after.Side(g.side).All() {
		for front := range (attacks(after, pinner) & after.Side(g.side.Other())).All() {
			rear := xray(after, pinner, front)
			if rear == board.NoSquare || valueAt(after, rear) <= valueAt(after, front) || !threatens(after, pinner, rear) {
				continue
			}
			stays := front == victim && (board.Between(pinner, rear) | pinner.Bit()).Has(g.Line[g.key].Move.To())
			leaves := rear == victim && g.capturerAfter(at) == pinner && g.Line[at+1].Move.From() == front
			// A piece that takes its pinner is not stuck, unless it gives itself for less.
			broken := g.Line[at+1].Move.To() == pinner && (g.Line[at+1].Move.From() != front || valueAt(after, front) <= valueAt(after, pinner))
			if (stays || leaves) && !broken && attacks(after, moved).Has(front) && (!g.Line[at].Checks() || pinner == moved) {
				return motifOf(Pin, after, pinner, front, rear), true
			}
		}
	}
	return Motif{}, false
}

// discovery is found where a move opens a line on a piece or the king, and one of the two attackers wins material.
func (g MaterialGain) discovery(at int) (Motif, bool) {
	step := g.Line[at]
	after, moved := step.After, step.Move.Landing()
	if step.Move.IsCastling() || at < g.key && !g.enablesCapture(at) {
		return Motif{}, false
	}
	for slider := range (after.Side(g.side) &^ moved.Bit()).All() {
		for target := range (attacks(after, slider) &^ attacks(step.Before, slider) & after.Side(g.side.Other())).All() {
			sliderTakes := g.capturerAfter(at) == slider && g.victimAfter(at) == target
			moverTakes := (at == g.key || g.capturerAfter(at) == moved && attacks(after, moved).Has(g.victimAfter(at))) && valueAt(after, target) >= PieceValue(g.Won[0]) && threatens(after, slider, target)
			if (sliderTakes || moverTakes) && after.PieceAt(target).Kind() != board.Pawn {
				motif := motifOf(Discovery, after, slider, target)
				motif.Discoverer = placed(after, moved)
				if second := g.secondTarget(at, target); second != board.NoSquare {
					motif.Targets = append(motif.Targets, placed(after, second))
				}
				return motif, true
			}
		}
	}
	return Motif{}, false
}

// secondTarget returns what the piece that makes a discovery attacks itself: the
// victim, or else the most valuable piece that it threatens. It may be NoSquare.
func (g MaterialGain) secondTarget(at int, first board.Square) board.Square {
	after, moved := g.Line[at].After, g.Line[at].Move.Landing()
	if victim := g.victimAfter(at); victim != first {
		return victim
	}
	return biggestThreat(after, moved, first)
}

// biggestThreat returns the most valuable piece that an attacker threatens, apart from
// one, or NoSquare.
func biggestThreat(p *board.Position, attacker, except board.Square) board.Square {
	biggest := board.NoSquare
	for target := range (attacks(p, attacker) & p.Side(p.PieceAt(attacker).Color().Other()) &^ except.Bit()).All() {
		if threatens(p, attacker, target) && (biggest == board.NoSquare || valueAt(p, target) > valueAt(p, biggest)) {
			biggest = target
		}
	}
	return biggest
}

func (g MaterialGain) trap(at int) (Motif, bool) {
	after, victim := g.Line[at].After, g.victimAfter(at)
	if !g.enablesCapture(at) || after.PieceAt(victim).Kind() == board.Pawn || !isTrapped(after, victim) {
		return Motif{}, false
	}
	passed, _ := NullMove(after)
	return motifOf(Trap, after, cheapestCapture(&passed, victim).From(), victim), true
}

// mateThreat is found where mate in one is threatened, the answer stops it, and the next move wins material.
func (g MaterialGain) mateThreat(at int) (Motif, bool) {
	step := g.Line[at]
	passed, canPass := NullMove(step.After)
	if !canPass || g.key-at > 2 || !g.enablesCapture(at) || passed.Rules() == board.KingCapture {
		return Motif{}, false
	}
	mate, threatened := new(forcedSearch).win(&passed, 1)
	if _, stillThreatened := new(forcedSearch).win(g.Line[at+1].After, 1); !threatened || stillThreatened {
		return Motif{}, false
	}
	return motifOf(MateThreat, step.After, mate[0].From(), mate[0].Landing()), true
}

func motifOf(pattern Pattern, p *board.Position, attacker board.Square, targets ...board.Square) Motif {
	motif := Motif{Pattern: pattern, Attacker: placed(p, attacker)}
	for _, target := range targets {
		motif.Targets = append(motif.Targets, placed(p, target))
	}
	return motif
}
