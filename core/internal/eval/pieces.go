package eval

import "rookery/core/board"

// pieceContext holds the sets of squares that one side's pieces are evaluated against.
type pieceContext struct {
	us                   board.Color
	pawns, blocked       board.Bitboard
	enemyPawns           board.Bitboard
	mobilityArea         board.Bitboard
	outposts             board.Bitboard
	enemyRing, enemyZone board.Bitboard
	pawnCount            Term
}

func (e *Classical) pieces(us board.Color) {
	p, them := e.position, us.Other()
	ours, theirs, occupied := &e.sides[us&1], &e.sides[them&1], p.Occupied()
	var pc pieceContext
	pc.us, pc.pawns, pc.enemyPawns = us, p.Pieces(us, board.Pawn), p.Pieces(them, board.Pawn)
	pc.pawnCount = Term(min(8, pc.pawns.Count()))
	pc.blocked = pc.pawns & forward(them, occupied)
	pc.mobilityArea = ^(theirs.attacks[board.Pawn] | pc.blocked | pc.pawns&ranks(us, 1, 1) | ours.king.Bit())
	pc.outposts = ranks(us, 3, 5) &^ ahead(them, beside(pc.enemyPawns))
	pc.enemyRing = theirs.attacks[board.King]
	pc.enemyZone = pc.enemyRing | forward(them, pc.enemyRing)

	for rest := p.Pieces(us, board.Knight); rest != 0; rest &= rest - 1 {
		s := rest.First()
		attacks := board.KnightAttacks(s)
		e.piece(&pc, board.Knight, s, attacks, knightMobility)
		e.minor(&pc, board.Knight, s)
		if attacks&pc.outposts&ours.attacks[board.Pawn]&^p.Side(us) != 0 {
			ours.add(reachableOutpost, 1)
		}
	}
	// Bishops and rooks x-ray through queens, and rooks through their own side's rooks too.
	occupied &^= p.OfKind(board.Queen)
	for rest := p.Pieces(us, board.Bishop); rest != 0; rest &= rest - 1 {
		s := rest.First()
		e.piece(&pc, board.Bishop, s, board.BishopAttacks(s, occupied), bishopMobility)
		e.minor(&pc, board.Bishop, s)
		e.bishop(&pc, s)
	}
	occupied &^= p.Pieces(us, board.Rook)
	for rest := p.Pieces(us, board.Rook); rest != 0; rest &= rest - 1 {
		s := rest.First()
		e.piece(&pc, board.Rook, s, board.RookAttacks(s, occupied), rookMobility)
		e.rook(&pc, s)
	}
	occupied = p.Occupied()
	for rest := p.Pieces(us, board.Queen); rest != 0; rest &= rest - 1 {
		s := rest.First()
		e.piece(&pc, board.Queen, s, board.BishopAttacks(s, occupied)|board.RookAttacks(s, occupied), queenMobility)
	}
	for kind := board.Knight; kind <= board.Queen; kind++ {
		if all := p.Pieces(us, kind); all&(all-1) != 0 {
			ours.add(pairOf+Term(kind-board.Knight), 1)
		}
	}
}

func (e *Classical) piece(pc *pieceContext, kind board.Kind, s board.Square, attacks board.Bitboard, mobility Term) {
	us, kindIndex := pc.us, Term(kind-board.Knight)
	ours := &e.sides[us&1]
	ours.attackedTwice |= ours.attacks[anyKind] & attacks
	ours.attacks[anyKind] |= attacks
	ours.attacks[kind&7] |= attacks

	ours.add(material+1+kindIndex, 1)
	ours.add(placement+64*(1+kindIndex)+Term(s^ours.orientation), 1)
	ours.add(withPawns+9*kindIndex+pc.pawnCount, 1)
	ours.add(mobility+Term((attacks&pc.mobilityArea).Count()), 1)
	ours.add(nearOwnKing+8*kindIndex+distance(s, ours.king), 1)
	ours.add(nearOtherKing+8*kindIndex+distance(s, e.sides[us.Other()&1].king), 1)
	if attacks&pc.enemyZone != 0 {
		ours.addDanger(zoneAttacker+kindIndex, 1)
		ours.addDanger(ringAttack+kindIndex, (attacks & pc.enemyRing).Count())
	}
}

func (e *Classical) minor(pc *pieceContext, kind board.Kind, s board.Square) {
	ours := &e.sides[pc.us&1]
	us, kindIndex := pc.us, Term(kind-board.Knight)
	if pc.outposts.Has(s) {
		ours.add(outpost+2*kindIndex+oneIf(ours.attacks[board.Pawn].Has(s)), 1)
	}
	if forward(us, s.Bit())&(pc.pawns|pc.enemyPawns) != 0 {
		ours.add(behindPawn+kindIndex, 1)
	}
}

func (e *Classical) bishop(pc *pieceContext, s board.Square) {
	ours := &e.sides[pc.us&1]
	colour := sameColour(s)
	ours.add(bishopPawns, (pc.pawns & colour).Count())
	ours.add(bishopPawns+1, (pc.blocked & colour & centreFiles).Count())
	ours.add(bishopTargets, (pc.enemyPawns & colour).Count())
	if seen := board.BishopAttacks(s, pc.pawns|pc.enemyPawns) & centre; seen&(seen-1) != 0 {
		ours.add(longDiagonal, 1)
	}
}

func (e *Classical) rook(pc *pieceContext, s board.Square) {
	ours := &e.sides[pc.us&1]
	us, file := pc.us, s.File().Squares()
	if pc.pawns&file == 0 {
		ours.add(rookFile+oneIf(pc.enemyPawns&file != 0), 1)
	} else if pc.blocked&file != 0 {
		ours.add(rookFile+2, 1)
	}
	if e.position.Pieces(us.Other(), board.Queen)&file != 0 {
		ours.add(rookFacesQueen, 1)
	}
}
