package alphabeta

import "rookery/core/search"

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
		score = w.evaluator.Evaluate(&f.position, &parent.position, ply)
	}
	// An advantage fades as the 50-move rule draws near.
	f.rawEval = valueOf(score * search.Centipawns(256-min(f.position.HalfMoves(), 100)) / 256)
}

// correctedEval adds what the correction history has learnt.
func (f *frame) correctedEval() Value {
	return max(-evalLimit, min(f.rawEval+f.correction(), evalLimit))
}
