package board

// usualMove reads the forms that make up nearly all of a game (e4, exd5, Nf3,
// Nxf3) by looking back from the target, which is much faster than generating
// moves. It returns NoMove for anything else, and ParseSAN then decides.
func (p *Position) usualMove(text string) Move {
	n := len(text)
	if n < 2 || n > 4 || n == 4 && text[1] != 'x' || !isFile(text[n-2]) || !isRank(text[n-1]) {
		return NoMove
	}
	to := Square(text[n-1]-'1')*8 + Square(text[n-2]-'a')
	ours, occupied := p.Side(p.turn), p.Occupied()
	origins := p.usualOrigins(text, to, occupied) & ours
	if origins == 0 || origins.several() || ours.Has(to) {
		return NoMove
	}
	from, king := origins.First(), p.King(p.turn)
	if from == king {
		king = to
	}
	if p.rules != KingCapture && p.Attackers(king, p.turn.Other(), occupied^origins|to.Bit())&^to.Bit() != 0 {
		return NoMove
	}
	return plainMove(from, to)
}

// usualOrigins returns the pieces of the kind that text names which reach a square.
func (p *Position) usualOrigins(text string, to Square, occupied Bitboard) Bitboard {
	switch text[0] {
	case 'N':
		return KnightAttacks(to) & p.byKind[Knight]
	case 'B':
		return BishopAttacks(to, occupied) & p.byKind[Bishop]
	case 'R':
		return RookAttacks(to, occupied) & p.byKind[Rook]
	case 'Q':
		return (BishopAttacks(to, occupied) | RookAttacks(to, occupied)) & p.byKind[Queen]
	case 'K':
		return KingAttacks(to) & p.byKind[King]
	}
	them := p.turn.Other()
	switch {
	case backRanks.Has(to):
		return 0
	case len(text) == 4 && isFile(text[0]) && occupied.Has(to):
		return PawnAttacks(them, to) & File(text[0]-'a').Squares() & p.byKind[Pawn]
	case len(text) == 2 && !occupied.Has(to):
		from := them.ahead(to)
		if to.Rank() == p.turn.rank(3) && !occupied.Has(from) {
			from = them.ahead(from)
		}
		return from.Bit() & p.byKind[Pawn]
	default:
		return 0
	}
}
