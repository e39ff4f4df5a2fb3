package alphabeta

import "rookery/core/board"

// threats is what the opponent of the side to move attacks.
type threats struct {
	all board.Bitboard
	// byLesser is, for each kind, the squares where a less valuable piece would take it.
	byLesser [8]board.Bitboard
}

func (t *threats) find(p *board.Position) {
	const aFile, hFile board.Bitboard = 0x0101010101010101, 0x8080808080808080
	them, occupied := p.Turn().Other(), p.Occupied()
	pawns := p.Pieces(them, board.Pawn)
	all := pawns&^aFile>>1 | pawns&^hFile<<1
	if them == board.White {
		all <<= 8
	} else {
		all >>= 8
	}
	t.byLesser[board.Knight], t.byLesser[board.Bishop] = all, all
	for rest := p.Pieces(them, board.Knight); rest != 0; rest &= rest - 1 {
		all |= board.KnightAttacks(rest.First())
	}
	for rest := p.Pieces(them, board.Bishop); rest != 0; rest &= rest - 1 {
		all |= board.BishopAttacks(rest.First(), occupied)
	}
	t.byLesser[board.Rook] = all
	for rest := p.Pieces(them, board.Rook); rest != 0; rest &= rest - 1 {
		all |= board.RookAttacks(rest.First(), occupied)
	}
	t.byLesser[board.Queen] = all
	for rest := p.Pieces(them, board.Queen); rest != 0; rest &= rest - 1 {
		all |= board.BishopAttacks(rest.First(), occupied) | board.RookAttacks(rest.First(), occupied)
	}
	t.all = all | board.KingAttacks(p.King(them))
}

// ends says, in two bits, whether a move starts and ends on an attacked square.
func (t *threats) ends(m board.Move) int { return int(t.all>>m.From()&1 | t.all>>m.To()&1<<1) }
