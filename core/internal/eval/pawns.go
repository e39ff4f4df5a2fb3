package eval

import "rookery/core/board"

// pawnEntry caches the terms that depend only on the pawns and kings, which seldom move.
type pawnEntry struct {
	key         uint64
	passed      board.Bitboard
	sum, danger [2]packedScore
}

func (e *Classical) pawnStructure() {
	p, white, black := e.position, &e.sides[board.White], &e.sides[board.Black]
	// No pawn stands on the first rank, so the king's square fits there.
	key := Mix(p.Pieces(board.White, board.Pawn)|board.Bitboard(white.king), p.Pieces(board.Black, board.Pawn)|board.Bitboard(black.king))
	entry := &e.pawnTable[key%uint64(len(e.pawnTable))]
	if entry.key == key && white.counts == nil {
		e.passed = entry.passed
		white.sum, white.danger = entry.sum[board.White], entry.danger[board.White]
		black.sum, black.danger = entry.sum[board.Black], entry.danger[board.Black]
		return
	}
	e.passed = 0
	for us := range board.Color(2) {
		e.pawns(us)
		e.kingShelter(us)
	}
	*entry = pawnEntry{key, e.passed, [2]packedScore{white.sum, black.sum}, [2]packedScore{white.danger, black.danger}}
}

func (e *Classical) pawns(us board.Color) {
	ours := &e.sides[us&1]
	them := us.Other()
	own, enemy := e.position.Pieces(us, board.Pawn), e.position.Pieces(them, board.Pawn)
	ours.add(material, own.Count())
	for rest := own; rest != 0; rest &= rest - 1 {
		s, pawn := rest.First(), rest&-rest
		rank, path := rankOf(us, s), ahead(us, pawn)
		neighbours := own & beside(s.File().Squares())
		supporters, partners := own&board.PawnAttacks(them, s), own&beside(pawn)
		sentries, opposed := enemy&beside(path), oneIf(enemy&path != 0)

		ours.add(placement+Term(s^ours.orientation), 1)
		if own&path != 0 {
			ours.add(doubled+oneIf(neighbours == 0), 1)
		}
		if neighbours == 0 {
			ours.add(isolated+4*opposed+fromEdge(s.File()), 1)
		} else if neighbours&^beside(path) == 0 && forward(us, pawn)&(enemy|e.sides[them&1].attacks[board.Pawn]) != 0 {
			ours.add(backward+opposed, 1)
		}
		if partners != 0 {
			ours.add(phalanx+8*opposed+rank, 1)
		}
		ours.add(supported+8*opposed+rank, supporters.Count())

		switch {
		case enemy&forward(us, pawn) != 0:
			ours.add(rammed+rank, 1)
		case (own|enemy)&path != 0:
		case sentries == 0:
			e.passed |= pawn
			e.passerAndKings(us, s)
		case sentries.Count() <= (supporters | partners).Count():
			ours.add(candidate+rank, 1)
		}
	}
}

func (e *Classical) passerAndKings(us board.Color, s board.Square) {
	ours := &e.sides[us&1]
	ours.add(passerFile+fromEdge(s.File()), 1)
	if rank := rankOf(us, s); rank >= 3 {
		stop := forward(us, s.Bit()).First()
		ours.add(passerOwnKing+8*(rank-3)+distance(stop, ours.king), 1)
		ours.add(passerOtherKing+8*(rank-3)+distance(stop, e.sides[us.Other()&1].king), 1)
	}
}

func (e *Classical) kingShelter(us board.Color) {
	ours := &e.sides[us&1]
	p, them, king := e.position, us.Other(), ours.king
	ours.add(placement+5*64+Term(king^ours.orientation), 1)

	notBehind := ^ahead(them, king.Rank().Squares())
	middle := max(1, min(king.File(), 6))
	for file := middle - 1; file <= middle+1; file++ {
		cover := nearestRank(us, p.Pieces(us, board.Pawn)&file.Squares()&notBehind)
		stormer := nearestRank(us, p.Pieces(them, board.Pawn)&file.Squares()&notBehind)
		ours.add(shelter+32*oneIf(file == king.File())+8*fromEdge(file)+cover, 1)
		ours.add(storm+32*oneIf(cover != 0 && cover+1 == stormer)+8*fromEdge(file)+stormer, 1)
		e.sides[them&1].addDanger(dangerShelter+cover, 1)
	}

	nearest := Term(7)
	for pawns := p.OfKind(board.Pawn); pawns != 0; pawns &= pawns - 1 {
		nearest = min(nearest, distance(king, pawns.First()))
	}
	ours.add(kingToPawn+nearest, 1)
}
