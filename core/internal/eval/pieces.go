package eval

import "rookery/core/board"

// surroundings are the sets of squares that one side's pieces are judged against.
type surroundings struct {
	us                   board.Color
	pawns, blocked       board.Bitboard
	enemyPawns           board.Bitboard
	roomy                board.Bitboard // squares that count as mobility
	outposts             board.Bitboard
	enemyRing, enemyZone board.Bitboard
	pawnCount            Term
}

func (e *Classical) pieces(us board.Color) {
	p, them := e.position, us.Other()
	ours, theirs, occupied := &e.sides[us&1], &e.sides[them&1], p.Occupied()
	var around surroundings
	around.us, around.pawns, around.enemyPawns = us, p.Pieces(us, board.Pawn), p.Pieces(them, board.Pawn)
	around.pawnCount = Term(min(8, around.pawns.Count()))
	around.blocked = around.pawns & forward(them, occupied)
	around.roomy = ^(theirs.attacks[board.Pawn] | around.blocked | around.pawns&ranks(us, 1, 1) | ours.king.Bit())
	around.outposts = ranks(us, 3, 5) &^ ahead(them, beside(around.enemyPawns))
	around.enemyRing = theirs.attacks[board.King]
	around.enemyZone = around.enemyRing | forward(them, around.enemyRing)

	for rest := p.Pieces(us, board.Knight); rest != 0; rest &= rest - 1 {
		s := rest.First()
		attacks := board.KnightAttacks(s)
		e.piece(&around, board.Knight, s, attacks, knightMobility)
		e.minor(&around, board.Knight, s)
		if attacks&around.outposts&ours.attacks[board.Pawn]&^p.Side(us) != 0 {
			ours.add(outpostInView, 1)
		}
	}
	// A bishop or rook sees through the pieces that it backs up, and through a queen, which must give way.
	occupied &^= p.OfKind(board.Queen)
	for rest := p.Pieces(us, board.Bishop); rest != 0; rest &= rest - 1 {
		s := rest.First()
		e.piece(&around, board.Bishop, s, board.BishopAttacks(s, occupied), bishopMobility)
		e.minor(&around, board.Bishop, s)
		e.bishop(&around, s)
	}
	occupied &^= p.Pieces(us, board.Rook)
	for rest := p.Pieces(us, board.Rook); rest != 0; rest &= rest - 1 {
		s := rest.First()
		e.piece(&around, board.Rook, s, board.RookAttacks(s, occupied), rookMobility)
		e.rook(&around, s)
	}
	occupied = p.Occupied()
	for rest := p.Pieces(us, board.Queen); rest != 0; rest &= rest - 1 {
		s := rest.First()
		e.piece(&around, board.Queen, s, board.BishopAttacks(s, occupied)|board.RookAttacks(s, occupied), queenMobility)
	}
	for kind := board.Knight; kind <= board.Queen; kind++ {
		if all := p.Pieces(us, kind); all&(all-1) != 0 {
			ours.add(pairOf+Term(kind-board.Knight), 1)
		}
	}
}

func (e *Classical) piece(around *surroundings, kind board.Kind, s board.Square, attacks board.Bitboard, mobility Term) {
	us, nth := around.us, Term(kind-board.Knight)
	ours := &e.sides[us&1]
	ours.twice |= ours.attacks[anyKind] & attacks
	ours.attacks[anyKind] |= attacks
	ours.attacks[kind&7] |= attacks

	ours.add(material+1+nth, 1)
	ours.add(placement+64*(1+nth)+Term(s^ours.view), 1)
	ours.add(withPawns+9*nth+around.pawnCount, 1)
	ours.add(mobility+Term((attacks&around.roomy).Count()), 1)
	ours.add(nearOwnKing+8*nth+distance(s, ours.king), 1)
	ours.add(nearOtherKing+8*nth+distance(s, e.sides[us.Other()&1].king), 1)
	if attacks&around.enemyZone != 0 {
		ours.addDanger(zoneAttacker+nth, 1)
		ours.addDanger(ringAttack+nth, (attacks & around.enemyRing).Count())
	}
}

func (e *Classical) minor(around *surroundings, kind board.Kind, s board.Square) {
	ours := &e.sides[around.us&1]
	us, nth := around.us, Term(kind-board.Knight)
	if around.outposts.Has(s) {
		ours.add(outpost+2*nth+oneIf(ours.attacks[board.Pawn].Has(s)), 1)
	}
	if forward(us, s.Bit())&(around.pawns|around.enemyPawns) != 0 {
		ours.add(behindPawn+nth, 1)
	}
}

func (e *Classical) bishop(around *surroundings, s board.Square) {
	ours := &e.sides[around.us&1]
	colour := sameColour(s)
	ours.add(bishopPawns, (around.pawns & colour).Count())
	ours.add(bishopPawns+1, (around.blocked & colour & centreFiles).Count())
	ours.add(bishopTargets, (around.enemyPawns & colour).Count())
	if seen := board.BishopAttacks(s, around.pawns|around.enemyPawns) & centre; seen&(seen-1) != 0 {
		ours.add(longDiagonal, 1)
	}
}

func (e *Classical) rook(around *surroundings, s board.Square) {
	ours := &e.sides[around.us&1]
	us, file := around.us, s.File().Squares()
	if around.pawns&file == 0 {
		ours.add(rookFile+oneIf(around.enemyPawns&file != 0), 1)
	} else if around.blocked&file != 0 {
		ours.add(rookFile+2, 1)
	}
	if e.position.Pieces(us.Other(), board.Queen)&file != 0 {
		ours.add(rookFacesQueen, 1)
	}
}
