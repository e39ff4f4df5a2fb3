package board

// CanEverMate reports whether a side's material could mate by any series of
// legal moves, however badly the other side plays. It looks at material alone,
// not at locked pawns.
func (p *Position) CanEverMate(c Color) bool {
	ours := p.Side(c) &^ p.byKind[King]
	theirs := p.Side(c.Other()) &^ p.byKind[King]
	knights, bishops := p.byKind[Knight], p.byKind[Bishop]
	switch {
	case ours == 0:
		return false
	case ours&^knights == 0 && !ours.several():
		// The king must be hemmed in by a piece of its own, and a queen
		// there could always take the knight.
		return theirs&^p.byKind[Queen] != 0
	case ours&^bishops == 0:
		// Bishops on one colour need the king hemmed in on the other colour, by
		// a piece that can neither take the bishop nor step in between.
		bothColours := bishops&lightSquares != 0 && bishops&^lightSquares != 0
		return bothColours || theirs&(knights|p.byKind[Pawn]) != 0
	default:
		return true
	}
}
