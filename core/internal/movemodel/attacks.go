package movemodel

import "rookery/core/board"

// worth is in pawns, as people count.
var worth = [8]int{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9, board.King: 50}

// attackMap is a position with what attacks what in it.
type attackMap struct {
	board.Position
	byKind     [2][8]board.Bitboard
	all, twice [2]board.Bitboard
	// hanging are the pieces that would be lost by an exchange on their square, and loss says for how much.
	hanging board.Bitboard
	loss    [64]int8
}

func (a *attackMap) set(p *board.Position) {
	*a = attackMap{Position: *p}
	occupied := p.Occupied()
	for s := range occupied.All() {
		piece := p.PieceAt(s)
		side, attacks := piece.Color()&1, piece.Attacks(s, occupied)
		a.byKind[side][piece.Kind()&7] |= attacks
		a.twice[side] |= a.all[side] & attacks
		a.all[side] |= attacks
	}
	attacked := (p.Side(board.White)&a.all[board.Black] | p.Side(board.Black)&a.all[board.White]) &^ p.OfKind(board.King)
	for s := range attacked.All() {
		piece := p.PieceAt(s)
		if loss := exchange(p, s, piece.Color().Other(), occupied, worth[piece.Kind()&7]); loss > 0 {
			a.hanging, a.loss[s&63] = a.hanging|s.Bit(), int8(loss)
		}
	}
}

// worstLoss is the most that any of some pieces stands to lose.
func (a *attackMap) worstLoss(pieces board.Bitboard) (worst int) {
	for s := range (a.hanging & pieces).All() {
		worst = max(worst, int(a.loss[s&63]))
	}
	return worst
}

// leastAttacker is the least valuable kind with which a side attacks a square, or NoKind.
func (a *attackMap) leastAttacker(s board.Square, by board.Color) board.Kind {
	if a.all[by&1].Has(s) {
		for kind := board.Pawn; kind <= board.King; kind++ {
			if a.byKind[by&1][kind&7].Has(s) {
				return kind
			}
		}
	}
	return board.NoKind
}

// attackCount counts up to two.
func (a *attackMap) attackCount(s board.Square, by board.Color) int {
	return oneIf(a.all[by&1].Has(s)) + oneIf(a.twice[by&1].Has(s))
}

// gain is the material that a legal move wins or loses by the exchange on its square.
func (a *attackMap) gain(m board.Move) int {
	if m.IsCastling() {
		return 0
	}
	kind, won := a.PieceAt(m.From()).Kind(), worth[a.Captured(m).Kind()&7]
	if promoted := m.Promotion(); promoted != board.NoKind {
		kind, won = promoted, won+worth[promoted&7]-1
	}
	them := a.Turn().Other()
	if a.all[them&1]&(m.From().Bit()|m.To().Bit()) == 0 {
		return won
	}
	return won - exchange(&a.Position, m.To(), them, a.Occupied()&^m.From().Bit(), worth[kind&7])
}

// exchange is what a side wins by capturing on a square, where either side may stop.
func exchange(p *board.Position, s board.Square, by board.Color, occupied board.Bitboard, victim int) int {
	attackers := p.Attackers(s, by, occupied) & occupied
	if attackers == 0 {
		return 0
	}
	kind := board.Pawn
	for attackers&p.OfKind(kind) == 0 {
		kind++
	}
	return max(0, victim-exchange(p, s, by.Other(), occupied&^(attackers&p.OfKind(kind)).First().Bit(), worth[kind&7]))
}

// pinned returns a side's pieces that stand alone between its piece on a square and a slider of the other side.
func pinned(p *board.Position, side board.Color, behind board.Square, sliders board.Bitboard) (pieces board.Bitboard) {
	queens := p.OfKind(board.Queen)
	lines := board.RookAttacks(behind, 0)&(queens|p.OfKind(board.Rook)) | board.BishopAttacks(behind, 0)&(queens|p.OfKind(board.Bishop))
	for s := range (lines & sliders).All() {
		if between := board.Between(behind, s) & p.Occupied(); between.Count() == 1 {
			pieces |= between & p.Side(side)
		}
	}
	return pieces
}

// pins returns a side's pieces that are pinned to its king, and those pinned to a queen.
func pins(p *board.Position, side board.Color) (toKing, toQueen board.Bitboard) {
	theirs := p.Side(side.Other())
	for s := range p.Pieces(side, board.King).All() {
		toKing = pinned(p, side, s, theirs)
	}
	for s := range p.Pieces(side, board.Queen).All() {
		toQueen |= pinned(p, side, s, theirs&^p.OfKind(board.Queen))
	}
	return toKing, toQueen
}
