package alphabeta

import "rookery/core/board"

// worth is what each kind of piece counts in an exchange.
var worth = [8]Value{board.Pawn: 100, board.Knight: 350, board.Bishop: 350, board.Rook: 550, board.Queen: 1050}

// gain is the material that a move wins at once.
func gain(p *board.Position, m board.Move) Value {
	won := worth[p.Captured(m).Kind()]
	if promoted := m.Promotion(); promoted != board.NoKind {
		won += worth[promoted&7] - worth[board.Pawn]
	}
	return won
}

// ExchangeReaches reports whether a move wins at least so much material when
// both sides go on capturing on its square for as long as it pays.
func ExchangeReaches(p *board.Position, m board.Move, threshold Value) bool {
	if m.IsCastling() {
		return threshold <= 0
	}
	balance := gain(p, m) - threshold
	if balance < 0 {
		return false
	}
	balance -= worth[max(p.PieceAt(m.From()).Kind(), m.Promotion())&7]
	if balance >= 0 {
		return true
	}

	to, side := m.To(), p.Turn().Other()
	occupied := p.Occupied() &^ m.From().Bit() &^ to.Bit()
	for {
		attackers := p.Attackers(to, side, occupied)
		if attackers == 0 {
			return side != p.Turn()
		}
		kind := board.Pawn
		for attackers&p.OfKind(kind) == 0 {
			kind++
		}
		attackers &= p.OfKind(kind)
		occupied ^= attackers & -attackers
		if kind == board.King && p.Attackers(to, side.Other(), occupied) != 0 {
			return side != p.Turn()
		}
		// From here on the balance is the capturer's, should it lose this piece too.
		balance = -balance - 1 - worth[kind&7]
		if balance >= 0 {
			return side == p.Turn()
		}
		side = side.Other()
	}
}
