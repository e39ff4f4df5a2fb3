package alphabeta

import (
	"math/bits"
	"unsafe"

	"rookery/core/board"
	"rookery/core/internal/memory"
)

const correctionSlots, correctionKinds = 1 << 14, 4

// mix hashes two sets of squares into one key.
func mix(a, b board.Bitboard) uint64 {
	high, low := bits.Mul64(uint64(a)^0x9E3779B97F4A7C15, uint64(b)^0xD1B54A32D192ED03)
	mixed := (high ^ low) * 0xBF58476D1CE4E5B9
	return mixed ^ mixed>>32
}

// findCorrections looks up the position's correction history: how far searches differed
// from the static evaluation in similar positions.
func (h *history) findCorrections(f, parent *frame) {
	p := &f.position
	own, pawns := &h.corrections[p.Turn()&1], p.OfKind(board.Pawn)
	white, black := p.Side(board.White), p.Side(board.Black)
	minors := p.OfKind(board.Knight) | p.OfKind(board.Bishop)
	f.corrections[0] = &own[0][mix(white&pawns, black&pawns)%correctionSlots]
	f.corrections[1] = &own[1][mix(white&^pawns, white&minors)%correctionSlots]
	f.corrections[2] = &own[2][mix(black&^pawns, black&minors)%correctionSlots]
	f.corrections[3] = &h.moveCorrections[parent.playedTo%pieceToCount][f.playedTo%pieceToCount]
	for _, entry := range f.corrections {
		memory.Prefetch(unsafe.Pointer(entry))
	}
}

func (f *frame) correction() Value {
	entries := &f.corrections
	return (3*Value(*entries[0]) + 2*(Value(*entries[1])+Value(*entries[2])+Value(*entries[3]))) / 512
}

func (f *frame) updateCorrection(evalError Value, depth int) {
	bonus := max(-historyMax/4, min(int(evalError)*depth*2, historyMax/4))
	for _, score := range f.corrections {
		score.update(bonus)
	}
}
