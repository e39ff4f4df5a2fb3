package eval

import "rookery/core/board"

// What stands between a passed pawn and promotion, from most to least.
const (
	blockedByEnemy Term = iota
	blockedByOwn
	nextSquareUnsafe
	laterSquareUnsafe
	pathFree
)

func (e *Classical) passedPawns(us board.Color) {
	p, them := e.position, us.Other()
	ours, theirs := &e.sides[us&1], &e.sides[them&1]
	for rest := e.passed & p.Side(us); rest != 0; rest &= rest - 1 {
		s, pawn := rest.First(), rest&-rest
		rank, stop, path := rankOf(us, s), forward(us, pawn), ahead(us, pawn)
		ours.add(passer+8*e.obstacle(us, stop, path)+rank, 1)
		if stop&ours.attacks[anyKind] != 0 {
			ours.add(passerGuarded+rank, 1)
		}
		if rooks := ahead(them, pawn) & p.OfKind(board.Rook); rooks != 0 && rank >= 3 {
			rooks &= board.RookAttacks(s, p.Occupied())
			if rooks != 0 {
				ours.add(passerRook+oneIf(rooks&p.Side(them) != 0), 1)
			}
		}
		if p.Side(them)&^p.OfKind(board.Pawn) == theirs.king.Bit() {
			queening := (path & ranks(us, 7, 7)).First()
			if min(5, 7-rank)+oneIf(p.Turn() == them) < distance(theirs.king, queening) {
				ours.add(unstoppable, 1)
			}
		}
	}
}

func (e *Classical) obstacle(us board.Color, stop, path board.Bitboard) Term {
	enemies, attacked := e.position.Side(us.Other()), e.sides[us.Other()&1].attacks[anyKind]
	switch {
	case stop&enemies != 0:
		return blockedByEnemy
	case stop&e.position.Side(us) != 0:
		return blockedByOwn
	case stop&attacked != 0:
		return nextSquareUnsafe
	case path&(attacked|enemies) != 0:
		return laterSquareUnsafe
	default:
		return pathFree
	}
}
