package board

// castledSquares returns where the king and the rook end up, which is the same
// in Chess960 as in Standard.
func castledSquares(king, rook Square) (kingTo, rookTo Square) {
	rank := king &^ 7
	if rook > king {
		return rank | Square(fileG), rank | Square(fileF)
	}
	return rank | Square(fileC), rank | Square(fileD)
}

// appendCastling needs a king that is not in check.
func (p *Position) appendCastling(list []Move, king Square, targets Bitboard) []Move {
	for rooks := p.castling & p.Side(p.turn) & targets; rooks != 0; rooks &= rooks - 1 {
		rook := rooks.First()
		if p.castlingBlockers(king, rook) == 0 && p.castlingDanger(king, rook) == NoSquare {
			list = append(list, plainMove(king, rook)|castlingMark)
		}
	}
	return list
}

// castlingBlockers returns the pieces in the way of the king or the rook.
func (p *Position) castlingBlockers(king, rook Square) Bitboard {
	kingTo, rookTo := castledSquares(king, rook)
	path := Between(king, kingTo) | kingTo.Bit() | Between(rook, rookTo) | rookTo.Bit()
	return path & p.Occupied() &^ (king.Bit() | rook.Bit())
}

// castlingDanger returns an attacked square that the king would cross or land
// on, or NoSquare. The rook is lifted first: in Chess960 it may be the shield.
func (p *Position) castlingDanger(king, rook Square) Square {
	kingTo, _ := castledSquares(king, rook)
	lifted := p.Occupied() ^ king.Bit() ^ rook.Bit()
	for walk := Between(king, kingTo) | kingTo.Bit(); walk != 0; walk &= walk - 1 {
		if p.Attackers(walk.First(), p.turn.Other(), lifted) != 0 {
			return walk.First()
		}
	}
	return NoSquare
}

// castlingWing reports whether a king's move asks for castling, and which way.
func (p *Position) castlingWing(from, to Square) (kingside, asked bool) {
	home := p.turn.rank(0)
	if from.Rank() != home || to.Rank() != home {
		return false, false
	}
	ontoRook := p.Pieces(p.turn, Rook).Has(to)
	if p.rules == Chess960 {
		// Without the right, a rook beside the king is just a piece in the way.
		return to > from, ontoRook && (p.castling.Has(to) || Between(from, to) != 0)
	}
	inCorner := to.File() == fileA || to.File() == fileH
	twoSteps := to.File() == fileC || to.File() == fileG
	return to > from, from.File() == fileE && (twoSteps || ontoRook && inCorner)
}

// resolveCastling returns the castling move with one of the given rooks, or why
// there is none.
func (p *Position) resolveCastling(rooks Bitboard) (Move, error) {
	if p.rules == KingCapture {
		return NoMove, &StandardOnlyError{Castling: true}
	}
	king, rook := p.King(p.turn), (p.castling & p.Side(p.turn) & rooks).First()
	if rook == NoSquare {
		return NoMove, &CastlingError{Reason: RightLost, Square: NoSquare}
	}
	if blockers := p.castlingBlockers(king, rook); blockers != 0 {
		return NoMove, &CastlingError{Reason: PieceInTheWay, Square: blockers.First()}
	}
	if p.KingAttacked(p.turn) {
		return NoMove, &CastlingError{Reason: KingInCheck, Square: king}
	}
	if danger := p.castlingDanger(king, rook); danger != NoSquare {
		return NoMove, &CastlingError{Reason: SquareAttacked, Square: danger}
	}
	return plainMove(king, rook) | castlingMark, nil
}

// wing returns the squares of the king's rank on one side of it.
func wing(king Square, kingside bool) Bitboard {
	rank, below := king.Rank().Squares(), king.Bit()-1
	if kingside {
		return rank &^ below &^ king.Bit()
	}
	return rank & below
}
