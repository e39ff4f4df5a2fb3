package eval

import "rookery/core/board"

// kingAttack adds up one side's danger to the other's king.
func (e *Classical) kingAttack(us board.Color) {
	p, them := e.position, us.Other()
	ours, theirs := &e.sides[us&1], &e.sides[them&1]
	ring := theirs.attacks[board.King]
	ours.addDanger(FirstDanger+oneIf(p.Pieces(us, board.Queen) != 0), 1)

	// The king and the queen are poor defenders: neither can take a guarded piece.
	weak := ours.attacks[anyKind] &^ theirs.attackedTwice & (^theirs.attacks[anyKind] | ring | theirs.attacks[board.Queen])
	ours.addDanger(weakRing, (weak & ring).Count())
	e.checks(us, ^p.Side(us)&(^theirs.attacks[anyKind]|weak&ours.attackedTwice))

	file := max(1, min(theirs.king.File(), 6)).Squares()
	flank := (file | beside(file)) & ranks(them, 0, 4)
	ours.addDanger(flankAttack, (flank&ours.attacks[anyKind]).Count()+(flank&ours.attackedTwice).Count())
	ours.addDanger(flankDefence, (flank & theirs.attacks[anyKind]).Count())
	ours.addDanger(ringDefender, int(oneIf(ring&theirs.attacks[board.Knight] != 0)))
	ours.addDanger(ringDefender+1, int(oneIf(ring&theirs.attacks[board.Bishop] != 0)))
	ours.addDanger(kingEscapes+Term(min(3, (ring&^p.Side(them)&^ours.attacks[anyKind]).Count())), 1)

	if blockers := e.sliderBlockers(us, theirs.king, p.OfKind(board.Queen)); blockers != 0 {
		ours.add(sliderBlocker+oneIf(blockers&p.Side(us) != 0), 1)
		ours.addDanger(dangerPin, 1)
	}
}

func (e *Classical) checks(us board.Color, safe board.Bitboard) {
	p, ours, king := e.position, &e.sides[us&1], e.sides[us.Other()&1].king
	diagonal, straight := board.BishopAttacks(king, p.Occupied()), board.RookAttacks(king, p.Occupied())
	knight := board.KnightAttacks(king) & ours.attacks[board.Knight]
	bishop, rook := diagonal&ours.attacks[board.Bishop], straight&ours.attacks[board.Rook]
	queen := (diagonal | straight) & ours.attacks[board.Queen]
	if knight|bishop|rook|queen == 0 {
		return
	}
	ours.addDanger(safeCheck, min(2, (knight&safe).Count()))
	ours.addDanger(safeCheck+1, min(2, (bishop&safe).Count()))
	ours.addDanger(safeCheck+2, min(2, (rook&safe).Count()))
	ours.addDanger(safeCheck+3, min(2, (queen&safe).Count()))
	ours.addDanger(unsafeCheck, ((knight | bishop | rook) &^ safe &^ p.Side(us)).Count())
}

// sliderBlockers returns the pieces that alone stand between a square and one of a
// side's bishops, rooks or given queens.
func (e *Classical) sliderBlockers(us board.Color, target board.Square, queens board.Bitboard) board.Bitboard {
	p := e.position
	snipers := board.BishopAttacks(target, 0)&(p.OfKind(board.Bishop)|queens) | board.RookAttacks(target, 0)&(p.OfKind(board.Rook)|queens)
	var found board.Bitboard
	for snipers &= p.Side(us); snipers != 0; snipers &= snipers - 1 {
		if inTheWay := board.Between(target, snipers.First()) & p.Occupied(); inTheWay&(inTheWay-1) == 0 {
			found |= inTheWay
		}
	}
	return found &^ p.Pieces(us, board.Pawn)
}
