package alphabeta

import (
	"rookery/core/board"
	"rookery/core/internal/eval"
)

// merit is a running mark for a move: up when it refutes, down when it fails to.
type merit int16

const meritLimit = 16384

// adjust fades the old mark in proportion, which keeps it within the limit.
func (m *merit) adjust(by int) {
	*m += merit(by - int(*m)*max(by, -by)/meritLimit)
}

// landing numbers a piece together with the square that it moves to.
type landing uint16

const landings = 16 * 64

func landingOf(p *board.Position, m board.Move) landing {
	return landing(p.PieceAt(m.From()))<<6 | landing(m.To())
}

// followUps marks the moves that come after one particular move.
type followUps [landings]merit

const correctionSlots = 1 << 14

// history is what a worker has learnt about moves and about the evaluation's errors.
type history struct {
	quiet     [2][64 * 64]merit
	capture   [landings][8]merit
	following [landings]followUps
	// corrections are kept by the side to move, and by the pawns, White's pieces or Black's.
	corrections [2][3][correctionSlots]merit
	afterMove   [landings]merit
}

func (h *history) ofCapture(p *board.Position, m board.Move) *merit {
	return &h.capture[landingOf(p, m)%landings][p.Captured(m).Kind()]
}

func (h *history) ofQuiet(f *frame, m board.Move) int {
	l := landingOf(&f.position, m) % landings
	return int(h.quiet[f.position.Turn()&1][m&4095]) + int(f.followUps[0][l]) + int(f.followUps[1][l]) + int(f.followUps[2][l])/2
}

func (h *history) adjustQuiet(f *frame, m board.Move, by int) {
	l := landingOf(&f.position, m) % landings
	h.quiet[f.position.Turn()&1][m&4095].adjust(by)
	for _, after := range f.followUps {
		after[l].adjust(by)
	}
}

func meritBonus(depth int) int { return min(240*depth-80, 2200) }

// reward marks up the move that refuted a position, and down those tried before it.
func (h *history) reward(f *frame, best board.Move, failed []board.Move, depth int) {
	p, bonus := &f.position, meritBonus(depth)
	quiet := !p.IsTactical(best)
	if quiet {
		f.killer = best
		h.adjustQuiet(f, best, bonus)
	} else {
		h.ofCapture(p, best).adjust(bonus)
	}
	for _, m := range failed {
		if p.IsTactical(m) {
			h.ofCapture(p, m).adjust(-bonus)
		} else if quiet {
			h.adjustQuiet(f, m, -bonus)
		}
	}
}

// correctionsOf returns the marks of how searches have differed from the
// evaluation in positions that share something with this one.
func (h *history) correctionsOf(f *frame) [4]*merit {
	p := &f.position
	own, pawns := &h.corrections[p.Turn()&1], p.OfKind(board.Pawn)
	white, black := p.Side(board.White), p.Side(board.Black)
	minors := p.OfKind(board.Knight) | p.OfKind(board.Bishop)
	return [4]*merit{
		&own[0][eval.Mix(white&pawns, black&pawns)%correctionSlots],
		&own[1][eval.Mix(white&^pawns, white&minors)%correctionSlots],
		&own[2][eval.Mix(black&^pawns, black&minors)%correctionSlots],
		&h.afterMove[f.arrival%landings],
	}
}

func (h *history) correction(f *frame) Value {
	marks := h.correctionsOf(f)
	return (3*Value(*marks[0]) + 2*(Value(*marks[1])+Value(*marks[2])) + Value(*marks[3])) / 512
}

func (h *history) correct(f *frame, missedBy Value, depth int) {
	by := max(-meritLimit/4, min(int(missedBy)*depth*2, meritLimit/4))
	for _, mark := range h.correctionsOf(f) {
		mark.adjust(by)
	}
}
