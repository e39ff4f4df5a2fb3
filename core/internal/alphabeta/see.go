package alphabeta

import "rookery/core/board"

// pieceValue is what each kind of piece counts in an exchange.
var pieceValue = [8]Value{board.Pawn: 100, board.Knight: 350, board.Bishop: 350, board.Rook: 550, board.Queen: 1050}

// captureValue is the material that a move wins at once, by capture and promotion.
func captureValue(p *board.Position, m board.Move) Value {
	won := pieceValue[p.Captured(m).Kind()]
	if promoted := m.Promotion(); promoted != board.NoKind {
		won += pieceValue[promoted&7] - pieceValue[board.Pawn]
	}
	return won
}

// SEEAtLeast is static exchange evaluation: it reports whether a move wins at least the
// threshold when both sides go on capturing on its square for as long as it pays.
func SEEAtLeast(p *board.Position, m board.Move, threshold Value) bool {
	if m.IsCastling() {
		return threshold <= 0
	}
	balance := captureValue(p, m) - threshold
	if balance < 0 {
		return false
	}
	balance -= pieceValue[max(p.PieceAt(m.From()).Kind(), m.Promotion())&7]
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
		// Switch the balance to the capturer's view, assuming that it loses this piece too.
		balance = -balance - 1 - pieceValue[kind&7]
		if balance >= 0 {
			return side == p.Turn()
		}
		side = side.Other()
	}
}
