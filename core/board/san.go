package board

// SAN writes a legal move in standard algebraic notation. Under King capture
// the capture of the king is marked #, and nothing else is.
func (p *Position) SAN(m Move) string {
	text := make([]byte, 0, len("Qa1xb2#"))
	kind, captures := p.placement[m.From()].Kind(), p.Captured(m) != NoPiece
	switch {
	case m.IsCastling() && m.To() > m.From():
		return "O-O" + p.checkSuffix(m)
	case m.IsCastling():
		return "O-O-O" + p.checkSuffix(m)
	case kind != Pawn:
		text = append(append(text, kind.Letter()...), p.origin(m)...)
	case captures:
		text = append(text, m.From().File().String()...)
	}
	if captures {
		text = append(text, 'x')
	}
	text = append(text, m.To().String()...)
	if m.Promotion() != NoKind {
		text = append(append(text, '='), m.Promotion().Letter()...)
	}
	return string(append(text, p.checkSuffix(m)...))
}

// origin is as much of the starting square as tells the piece from its twins.
// Only twins that could legally make the move count.
func (p *Position) origin(m Move) string {
	from := m.From()
	var room [16]Move
	var twins Bitboard
	for _, other := range p.appendMoves(room[:0], p.byKind[p.placement[from].Kind()]^from.Bit(), m.To().Bit()) {
		twins |= other.From().Bit()
	}
	switch {
	case twins == 0:
		return ""
	case twins&from.File().Squares() == 0:
		return from.File().String()
	case twins&from.Rank().Squares() == 0:
		return from.Rank().String()
	default:
		return from.String()
	}
}

func (p *Position) checkSuffix(m Move) string {
	after := p.AfterUnchecked(m)
	switch {
	case after.King(after.turn) == NoSquare:
		return "#"
	case !after.KingAttacked(after.turn):
		return ""
	case p.rules != KingCapture && !after.HasMoves():
		return "#"
	default:
		return "+"
	}
}
