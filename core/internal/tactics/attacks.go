package tactics

import (
	"cmp"
	"slices"

	"rookery/core/board"
)

// threatsOf lists what a piece threatens, the most valuable first.
func threatsOf(p *board.Position, attacker board.Square) (targets []board.Square) {
	for target := range (p.AttacksFrom(attacker) & p.Side(p.PieceAt(attacker).Color().Other())).All() {
		if threatens(p, attacker, target) {
			targets = append(targets, target)
		}
	}
	slices.SortStableFunc(targets, func(a, b board.Square) int { return cmp.Compare(valueAt(p, b), valueAt(p, a)) })
	return targets
}

// Threats lists the pieces that would be won if the step went unanswered, and that could
// not be won before. The greatest gain is first. A check has none.
func (s Step) Threats() (targets []board.Square) {
	passed, canPass := NullMove(s.After)
	if !canPass {
		return nil
	}
	gains := map[board.Square]Material{}
	for target := range (s.After.Side(s.After.Turn()) &^ s.After.OfKind(board.King)).All() {
		gains[target] = SEEOn(&passed, target)
		if gains[target] > SEEOn(s.Before, target) {
			targets = append(targets, target)
		}
	}
	slices.SortStableFunc(targets, func(a, b board.Square) int { return cmp.Compare(gains[b], gains[a]) })
	return targets
}

// IsForcing reports whether a step checks, captures or threatens to win something.
func (s Step) IsForcing() bool { return s.Checks() || s.isTactical() || len(s.Threats()) > 0 }

// fork names the pin too, if only that keeps the attacker from being taken.
func (c Combination) fork(at int) (Motif, bool) {
	motif, found := c.attackOnTwo(Fork, at, board.Knight)
	if pin, pinned := c.pinnedDefender(at); found && pinned {
		motif.Pattern, motif.Targets = ForkByPin, append(motif.Targets, pin.Targets[0])
	}
	return motif, found
}

func (c Combination) doubleAttack(at int) (Motif, bool) {
	return c.attackOnTwo(DoubleAttack, at, board.Pawn)
}

// attackOnTwo is found where the piece that moves threatens two of at least some kind, and one of them falls.
func (c Combination) attackOnTwo(pattern Pattern, at int, least board.Kind) (Motif, bool) {
	step := c.Line[at]
	after, square := step.After, step.Move.Landing()
	targets := slices.DeleteFunc(threatsOf(after, square), func(s board.Square) bool { return after.PieceAt(s).Kind() < least })
	if len(targets) < 2 {
		return Motif{}, false
	}
	if at+2 >= len(c.Line) || c.Mates() && at > c.First() {
		return Motif{}, false
	}
	if answer := c.Line[at+1]; answer.Move.To() == square {
		// To take the attacker must cost more than it is worth, or else this is a mere exchange.
		costly := c.Line[at+2].Move.To() == square && c.pays(at+2) && !c.Mates() && valueAt(after, answer.Move.From()) > valueAt(after, square)
		return motifOf(pattern, after, square, targets[:2]...), costly && !c.wasLoose(targets[1], at)
	}
	// If both sides are capturing, the gain comes from the exchange and not from the fork.
	traded := min(CaptureValue(step.Before, step.Move), CaptureValue(after, c.Line[at+1].Move))
	for i, victim := range targets {
		_, falls := c.falls(victim, at)
		falls = falls && traded < valueAt(after, victim)
		both := []board.Square{targets[0], targets[max(1, i)]}
		// Nobody gives up a piece to save a lesser one, so then the second attack is not the cause.
		if falls && (c.Mates() || !c.wasLoose(victim, at)) && (i > 0 || valueAt(after, targets[1]) >= min(c.Net, valueAt(after, victim))-decisive) {
			return motifOf(pattern, after, square, both...), true
		}
	}
	return Motif{}, false
}

// skewer is found where the piece in front moves away, and the one behind it is taken.
func (c Combination) skewer(at int) (Motif, bool) {
	after, square := c.Line[at].After, c.Line[at].Move.Landing()
	for _, front := range threatsOf(after, square) {
		rear := xray(after, square, front)
		if rear == board.NoSquare || valueAt(after, front) < max(valueAt(after, rear), PieceValue(board.Knight)) {
			continue
		}
		if later, falls := c.falls(rear, at); falls && c.isMovedAgain(square, at, later) && c.Line[later].Before.PieceAt(front) != after.PieceAt(front) {
			return motifOf(Skewer, after, square, front, rear), true
		}
	}
	return Motif{}, false
}

// discovery is found where a move opens a line on a piece or the king, and one of the two attackers wins by it.
func (c Combination) discovery(at int) (Motif, bool) {
	step := c.Line[at]
	after, moved := step.After, step.Move.Landing()
	if step.Move.IsCastling() {
		return Motif{}, false
	}
	second := append(threatsOf(after, moved), board.NoSquare)[0]
	for slider := range (after.Side(c.side) &^ moved.Bit()).All() {
		for target := range (after.AttacksFrom(slider) &^ step.Before.AttacksFrom(slider) & after.Side(c.side.Other())).All() {
			if target == after.King(c.side.Other()) {
				return motifOf(DiscoveredCheck, after, slider, target), true
			}
			later, falls := c.falls(target, at)
			sliderWins := falls && c.isMovedAgain(slider, at, later) && (after.PieceAt(target).Kind() != board.Pawn || later == c.key)
			if sliderWins && !c.wasLoose(target, at) || !c.Mates() && threatens(after, slider, target) && c.moverWinsLess(at, target) {
				if second == board.NoSquare || second == target {
					return motifOf(Discovery, after, slider, target), true
				}
				return motifOf(DoubleDiscovery, after, slider, target, second), true
			}
		}
	}
	return Motif{}, false
}

// moverWinsLess reports whether the piece that moves wins something while a greater piece is being saved.
func (c Combination) moverWinsLess(at int, saved board.Square) bool {
	step := c.Line[at]
	after, moved := step.After, step.Move.Landing()
	if after.PieceAt(saved).Kind() == board.Pawn {
		return false
	}
	if at == c.key {
		return SEE(step.Before, step.Move) <= 0 && valueAt(after, saved) >= CaptureValue(step.Before, step.Move)
	}
	return slices.ContainsFunc(threatsOf(after, moved), func(victim board.Square) bool {
		later, falls := c.falls(victim, at)
		return falls && c.isMovedAgain(moved, at, later) && valueAt(after, saved) >= valueAt(after, victim)
	})
}

func (c Combination) doubleCheck(at int) (Motif, bool) {
	after := c.Line[at].After
	king := after.King(c.side.Other())
	if king == board.NoSquare {
		return Motif{}, false
	}
	checkers := after.Attackers(king, c.side, after.Occupied())
	if checkers.Count() != 2 || !checkers.Has(c.Line[at].Move.Landing()) {
		return Motif{}, false
	}
	return motifOf(DoubleCheck, after, (checkers &^ c.Line[at].Move.Landing().Bit()).First(), king), true
}

// trap is found where a piece is attacked, has no safe square, and falls.
func (c Combination) trap(at int) (Motif, bool) {
	after := c.Line[at].After
	for victim := range (after.Side(c.side.Other()) & after.MinorsAndMajors()).All() {
		if _, falls := c.falls(victim, at); falls && !c.Mates() && !c.wasLoose(victim, at) && IsTrapped(after, victim) {
			passed, _ := NullMove(after)
			return motifOf(Trap, after, cheapestCapture(&passed, victim).From(), victim), true
		}
	}
	return Motif{}, false
}

// mateThreat is found where mate in one is threatened, the answer stops it, and the next move wins material.
func (c Combination) mateThreat(at int) (Motif, bool) {
	step := c.Line[at]
	if c.Mates() || at+2 != c.key {
		return Motif{}, false
	}
	mate, threatened := step.MateThreat()
	if _, stillThreatened := mateInOne(c.Line[at+1].After); !threatened || stillThreatened {
		return Motif{}, false
	}
	motif := motifOf(MateThreat, step.After, mate.From())
	motif.Square = mate.Landing()
	return motif, true
}
