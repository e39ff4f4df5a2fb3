package board

// OccupiedAfter returns the occupied squares after a legal move or NoMove, which is far quicker than playing it.
func (m Move) OccupiedAfter(occupied Bitboard) Bitboard {
	switch from, to := m.From(), m.To(); {
	case m.IsCastling():
		kingTo, rookTo := castledSquares(from, to)
		return occupied&^(from.Bit()|to.Bit()) | kingTo.Bit() | rookTo.Bit()
	case m.IsEnPassant():
		return occupied ^ (from.Bit() | to.Bit() | At(to.File(), from.Rank()).Bit())
	case m == NoMove:
		return occupied
	default:
		return occupied&^from.Bit() | to.Bit()
	}
}
