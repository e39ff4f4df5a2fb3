package board

// MayCastle reports whether a side has a castling right on one wing that can exist.
func (s *Setup) MayCastle(c Color, kingside bool) bool {
	king, _ := s.homeRank(c)
	return king != NoSquare && s.possibleCastling(c)&wing(king, kingside) != 0
}

// SetCastling gives a side the right to castle with its outermost rook on one
// wing, or takes its right there away.
func (s *Setup) SetCastling(c Color, kingside, allowed bool) {
	if king, _ := s.homeRank(c); king != NoSquare {
		s.Castling &^= wing(king, kingside)
	}
	if allowed {
		s.Castling |= s.outerRook(c, kingside).Bit()
	}
}

// homeRank finds a side's king, or NoSquare, and its rooks on its first rank.
func (s *Setup) homeRank(c Color) (king Square, rooks Bitboard) {
	king = NoSquare
	for square := range c.rank(0).Squares().All() {
		switch s.Placement[square] {
		case NewPiece(c, King):
			king = square
		case NewPiece(c, Rook):
			rooks |= square.Bit()
		default:
		}
	}
	return king, rooks
}

// outerRook is the rook that K or Q means in a FEN, or NoSquare.
func (s *Setup) outerRook(c Color, kingside bool) Square {
	king, rooks := s.homeRank(c)
	if king == NoSquare {
		return NoSquare
	}
	return outermost(rooks, king, kingside)
}

// possibleCastling keeps, of the rights claimed, at most one on each wing.
func (s *Setup) possibleCastling(c Color) Bitboard {
	king, rooks := s.homeRank(c)
	rooks &= s.Castling
	switch {
	case s.Rules == KingCapture, king == NoSquare, s.Rules == Standard && king.File() != fileE:
		return 0
	case s.Rules == Standard:
		rooks &= aFile | hFile
	}
	return outermost(rooks, king, false).Bit() | outermost(rooks, king, true).Bit()
}

// outermost returns the rook furthest from the king on one wing, or NoSquare.
func outermost(rooks Bitboard, king Square, kingside bool) Square {
	rooks &= wing(king, kingside)
	if kingside && rooks != 0 {
		return rooks.last()
	}
	return rooks.First()
}
