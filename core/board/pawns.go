package board

// Neighbours returns the squares of the files on either side.
func (f File) Neighbours() Bitboard { return f.Squares()&^aFile>>1 | f.Squares()&^hFile<<1 }

// RanksAhead returns the squares of all the ranks in front of s, as a side's pawns walk.
func (s Square) RanksAhead(c Color) Bitboard {
	if c == White {
		return everySquare << (8 * (s.Rank() + 1))
	}
	return 1<<(8*s.Rank()) - 1
}

// WouldBePassed reports whether no enemy pawn could stop a side's pawn on s.
func (p *Position) WouldBePassed(c Color, s Square) bool {
	return p.Pieces(c.Other(), Pawn)&s.RanksAhead(c)&(s.File().Neighbours()|s.File().Squares()) == 0
}
