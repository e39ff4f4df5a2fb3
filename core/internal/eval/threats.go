package eval

import "rookery/core/board"

// threats counts what one side attacks, could attack next, and controls.
func (e *Classical) threats(us board.Color) {
	p, them := e.position, us.Other()
	ours, theirs := &e.sides[us&1], &e.sides[them&1]
	stronglyProtected := theirs.attacks[board.Pawn] | theirs.attackedTwice&^ours.attackedTwice
	onMove := oneIf(p.Turn() == us)

	for victims := p.Side(them) &^ p.OfKind(board.King) & ours.attacks[anyKind]; victims != 0; victims &= victims - 1 {
		s, victim := victims.First(), victims&-victims
		attacker := board.Pawn
		for ours.attacks[attacker&7]&victim == 0 {
			attacker++
		}
		guard := oneIf(theirs.attacks[anyKind]&victim != 0) + oneIf(stronglyProtected&victim != 0)
		ours.add(threat+((onMove*6+Term(attacker-board.Pawn))*5+Term(p.PieceAt(s).Kind()-board.Pawn))*3+guard, 1)
	}

	pawns, empty := p.Pieces(us, board.Pawn), ^p.Occupied()
	steps := forward(us, pawns) & empty
	steps |= forward(us, steps&ranks(us, 2, 2)) & empty
	steps &= ^theirs.attacks[board.Pawn] & (ours.attacks[anyKind] | ^theirs.attacks[anyKind])
	ours.add(pawnSteps, steps.Count())
	ours.add(pushThreat+onMove, (beside(forward(us, steps)) & p.Side(them) &^ p.OfKind(board.Pawn)).Count())

	ours.add(restriction, (theirs.attacks[anyKind] & ours.attacks[anyKind] &^ stronglyProtected).Count())
	ours.add(space, (ahead(them, pawns) & centreFiles & ranks(us, 1, 4) &^ theirs.attacks[anyKind]).Count())
	if queen := p.Pieces(them, board.Queen); queen != 0 {
		e.queenThreats(us, queen.First(), ^(stronglyProtected | p.Side(us)))
	}
}

func (e *Classical) queenThreats(us board.Color, queen board.Square, safe board.Bitboard) {
	p, ours := e.position, &e.sides[us&1]
	ours.add(queenThreat, (board.KnightAttacks(queen) & ours.attacks[board.Knight] & safe).Count())
	safe &= ours.attackedTwice
	ours.add(queenThreat+1, (board.BishopAttacks(queen, p.Occupied()) & ours.attacks[board.Bishop] & safe).Count())
	ours.add(queenThreat+2, (board.RookAttacks(queen, p.Occupied()) & ours.attacks[board.Rook] & safe).Count())
	if blockers := e.sliderBlockers(us, queen, 0); blockers != 0 {
		ours.add(sliderBlocker+2+oneIf(blockers&p.Side(us) != 0), 1)
	}
}
