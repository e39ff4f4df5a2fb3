package alphabeta

import (
	"rookery/core/board"
	"rookery/core/internal/eval"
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

const correctionSlots = 1 << 14

// history is what a worker has learnt about moves and about the evaluation's errors.
type history struct {
	quiet        [2][64 * 64]historyScore
	capture      [pieceToCount][8]historyScore
	continuation [pieceToCount]continuationHistory
	// corrections are indexed by the side to move, then by a hash of the pawns, White's pieces or Black's.
	corrections     [2][3][correctionSlots]historyScore
	moveCorrections [pieceToCount]historyScore
}

func (h *history) ofCapture(p *board.Position, m board.Move) *historyScore {
	return &h.capture[pieceToOf(p, m)%pieceToCount][p.Captured(m).Kind()]
}

func (h *history) ofQuiet(f *frame, m board.Move) int {
	l := pieceToOf(&f.position, m) % pieceToCount
	return int(h.quiet[f.position.Turn()&1][m&4095]) + int(f.continuations[0][l]) + int(f.continuations[1][l]) + int(f.continuations[2][l])/2
}

func (h *history) updateQuiet(f *frame, m board.Move, bonus int) {
	l := pieceToOf(&f.position, m) % pieceToCount
	h.quiet[f.position.Turn()&1][m&4095].update(bonus)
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

// correctionsOf returns the position's correction history: how far searches differed
// from the static evaluation in similar positions.
func (h *history) correctionsOf(f *frame) [4]*historyScore {
	p := &f.position
	own, pawns := &h.corrections[p.Turn()&1], p.OfKind(board.Pawn)
	white, black := p.Side(board.White), p.Side(board.Black)
	minors := p.OfKind(board.Knight) | p.OfKind(board.Bishop)
	return [4]*historyScore{
		&own[0][eval.Mix(white&pawns, black&pawns)%correctionSlots],
		&own[1][eval.Mix(white&^pawns, white&minors)%correctionSlots],
		&own[2][eval.Mix(black&^pawns, black&minors)%correctionSlots],
		&h.moveCorrections[f.playedTo%pieceToCount],
	}
}

func (h *history) correction(f *frame) Value {
	entries := h.correctionsOf(f)
	return (3*Value(*entries[0]) + 2*(Value(*entries[1])+Value(*entries[2])) + Value(*entries[3])) / 512
}

func (h *history) updateCorrection(f *frame, evalError Value, depth int) {
	bonus := max(-historyMax/4, min(int(evalError)*depth*2, historyMax/4))
	for _, score := range h.correctionsOf(f) {
		score.update(bonus)
	}
}
