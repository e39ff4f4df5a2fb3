package alphabeta

import (
	"rookery/core/board"
)

// historyScore rises when a move causes a beta cutoff, and falls when it fails to.
type historyScore int16

const historyMax = 16384

// update applies history gravity: the old score decays in proportion, which keeps it
// within historyMax.
func (m *historyScore) update(bonus int) {
	*m += historyScore(bonus - int(*m)*max(bonus, -bonus)/historyMax)
}

// pieceTo is an index made of a piece and the square that it moves to.
type pieceTo uint16

const pieceToCount = 16 * 64

func pieceToOf(p *board.Position, m board.Move) pieceTo {
	return pieceTo(p.PieceAt(m.From()))<<6 | pieceTo(m.To())
}

// continuationHistory scores the moves that follow one particular move.
type continuationHistory [pieceToCount]historyScore

// history is what a worker has learnt about moves and about the evaluation's errors.
type history struct {
	// quiet is indexed by the side to move, the squares, and which of them are attacked.
	quiet        [2][64 * 64][4]historyScore
	capture      [pieceToCount][8]historyScore
	continuation [pieceToCount]continuationHistory
	// corrections are indexed by the side to move, then by a hash of the pawns, White's pieces or Black's.
	corrections [2][3][correctionSlots]historyScore
	// moveCorrections are indexed by the last two moves.
	moveCorrections [pieceToCount][pieceToCount]historyScore
}

func (h *history) ofCapture(p *board.Position, m board.Move) *historyScore {
	return &h.capture[pieceToOf(p, m)%pieceToCount][p.Captured(m).Kind()]
}

func (h *history) ofSquares(f *frame, m board.Move) *historyScore {
	return &h.quiet[f.position.Turn()&1][m&4095][f.threats.ends(m)&3]
}

func (h *history) ofQuiet(f *frame, m board.Move) int {
	l := pieceToOf(&f.position, m) % pieceToCount
	return int(*h.ofSquares(f, m)) + int(f.continuations[0][l]) + int(f.continuations[1][l]) + int(f.continuations[2][l])/2
}

func (h *history) updateQuiet(f *frame, m board.Move, bonus int) {
	h.ofSquares(f, m).update(bonus)
	f.updateContinuations(m, bonus)
}

func (f *frame) updateContinuations(m board.Move, bonus int) {
	l := pieceToOf(&f.position, m) % pieceToCount
	for _, after := range f.continuations {
		after[l].update(bonus)
	}
}

func historyBonus(depth int) int { return min(240*depth-80, 2200) }

// updateOnCutoff gives a bonus to the move that caused a cutoff, and a penalty to those
// tried before it.
func (h *history) updateOnCutoff(f *frame, best board.Move, failed []board.Move, depth int) {
	p, bonus := &f.position, historyBonus(depth)
	quiet := !p.IsTactical(best)
	if quiet {
		f.killer = best
		h.updateQuiet(f, best, bonus)
	} else {
		h.ofCapture(p, best).update(bonus)
	}
	for _, m := range failed {
		if p.IsTactical(m) {
			h.ofCapture(p, m).update(-bonus)
		} else if quiet {
			h.updateQuiet(f, m, -bonus)
		}
	}
}
