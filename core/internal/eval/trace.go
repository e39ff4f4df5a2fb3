package eval

import "rookery/core/board"

// Trace is how an evaluation was made up, which is what a tuner needs.
type Trace struct {
	// Counts say how often each term applied to each colour.
	Counts [2][termCapacity]int16
	Phase  int
	// Scales are the terms that scale the endgame value when each colour leads.
	Scales [2]Term
}

// Trace fills in a position's terms. It reports false for an ending that is
// judged by rule rather than by weights.
func (e *Classical) Trace(p *board.Position, into *Trace) bool {
	if _, known := knownEnding(p); known {
		return false
	}
	*into = Trace{Phase: phaseOf(p), Scales: [2]Term{scaleTerm(p, board.White), scaleTerm(p, board.Black)}}
	e.sides[board.White].counts, e.sides[board.Black].counts = &into.Counts[board.White], &into.Counts[board.Black]
	e.sumTerms(p)
	e.sides[board.White].counts, e.sides[board.Black].counts = nil, nil
	return true
}
