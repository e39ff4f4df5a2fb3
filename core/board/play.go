package board

// Play returns the position after a requested move, or the reason that the
// move is refused.
func (p *Position) Play(request Request) (Position, error) {
	move, err := p.Resolve(request)
	next := *p
	if err == nil {
		next.PlayUnchecked(move)
	}
	return next, err
}

// PlayUnchecked changes the position in place. The move must be legal in it.
func (p *Position) PlayUnchecked(m Move) {
	from, to, us := m.From(), m.To(), p.turn
	piece, target := p.placement[from], p.placement[to]

	if p.castling != 0 {
		lost := from.Bit() | to.Bit()
		if piece.Kind() == King {
			lost |= us.rank(0).Squares()
		}
		p.toggleCastling(p.castling & lost)
	}
	p.endTurn()

	p.toggle(piece, from)
	if target != NoPiece {
		p.toggle(target, to)
	}
	switch {
	case m.IsCastling():
		kingTo, rookTo := castledSquares(from, to)
		p.toggle(piece, kingTo)
		p.toggle(target, rookTo)
	case piece.Kind() == Pawn:
		p.landPawn(m, us)
	default:
		p.toggle(piece, to)
		if target != NoPiece {
			p.halfMoves = 0
		}
	}
}

// AfterUnchecked is PlayUnchecked on a copy, which it returns.
func (p *Position) AfterUnchecked(m Move) Position {
	after := *p
	after.PlayUnchecked(m)
	return after
}

// PassUnchecked gives the turn away without a move. No rule set allows that,
// but analysis asks what would follow. The side must not be in check.
func (p *Position) PassUnchecked() { p.endTurn() }

func (p *Position) endTurn() {
	if p.enPassant != NoSquare {
		p.hash ^= enPassantKeys[p.enPassant&7]
		p.enPassant = NoSquare
	}
	p.halfMoves++
	p.fullMove += uint32(p.turn)
	p.turn ^= 1
	p.hash ^= blackKey
}

func (p *Position) landPawn(m Move, us Color) {
	from, to := m.From(), m.To()
	p.halfMoves = 0
	p.toggle(NewPiece(us, max(Pawn, m.Promotion())), to)
	switch {
	case from^to == 16:
		p.offerEnPassant(us.ahead(from))
	case m.IsEnPassant():
		p.toggle(NewPiece(us.Other(), Pawn), us.Other().ahead(to))
	}
}

// Captured returns the piece that a legal move removes, or NoPiece.
func (p *Position) Captured(m Move) Piece {
	switch {
	case m.IsCastling():
		return NoPiece
	case m.IsEnPassant():
		return NewPiece(p.turn.Other(), Pawn)
	default:
		return p.placement[m.To()]
	}
}
