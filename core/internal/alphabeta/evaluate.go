package alphabeta

import (
	"rookery/core/board"
	"rookery/core/search"
)

// evaluate runs as soon as a position is entered, before the table is asked whether that
// is needed. The table's answer takes as long to come from memory as this takes to compute.
func (w *worker) evaluate(ply int) {
	f, parent := &w.frames[ply], &w.frames[max(0, ply-1)]
	if f.inCheck {
		return
	}
	w.history.findCorrections(f, parent)
	score, known := knownEnding(&f.position)
	if !known {
		score = w.evaluator.Evaluate(&f.position, &parent.position, ply) + routBonus(&f.position)
	}
	// An advantage fades as the 50-move rule draws near.
	f.rawEval = valueOf(score * search.Centipawns(256-min(f.position.HalfMoves(), 100)) / 256)
}

// routBonus makes up for the network's labels, which stop rising beyond a rook's lead: they
// give a queen in an ending under four pawns.
func routBonus(p *board.Position) search.Centipawns {
	const rook, perPawn = 5, 80
	lead := MaterialLead(p)
	return search.Centipawns(perPawn * (lead - max(-rook, min(lead, rook))))
}

// MaterialLead is how many pawns' worth the side to move is ahead.
func MaterialLead(p *board.Position) int {
	us := p.Side(p.Turn())
	lead := func(pieces board.Bitboard) int { return (pieces & us).Count() - (pieces &^ us).Count() }
	return lead(p.OfKind(board.Pawn)) + 3*lead(p.OfKind(board.Knight)|p.OfKind(board.Bishop)) +
		5*lead(p.OfKind(board.Rook)) + 9*lead(p.OfKind(board.Queen))
}

// correctedEval adds what the correction history has learnt.
func (f *frame) correctedEval() Value {
	return max(-evalLimit, min(f.rawEval+f.correction(), evalLimit))
}
