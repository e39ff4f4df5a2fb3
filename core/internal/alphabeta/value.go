package alphabeta

import (
	"rookery/core/board"
	"rookery/core/internal/eval"
	"rookery/core/search"
)

// Value is an evaluation, or beyond eval.Limit a mate at a known distance.
type Value = eval.Value

// maxPly is the longest line that a search follows.
const maxPly = 128

const (
	draw          Value = 0
	mate          Value = 32000
	mateThreshold       = mate - 2*maxPly
	infinite            = mate + 1
	noValue             = mate + 2
)

func matedAt(ply int) Value { return -mate + Value(ply) }

func isMate(v Value) bool { return v >= mateThreshold || v <= -mateThreshold }

// addBias leaves a mate unchanged.
func addBias(v, bias Value) Value {
	if isMate(v) {
		return v
	}
	return v + bias
}

// scoreOf converts a value at the root to centipawns or moves to mate.
func scoreOf(v Value, root *board.Position) search.Score {
	score := search.Score{View: root.Turn()}
	plies := int(mate - max(v, -v))
	if root.Rules() == board.KingCapture {
		// The search stops where no move saves the king. One more is made, and then it is taken.
		plies += 2
	}
	switch {
	case !isMate(v):
		score.Centipawns = search.Centipawns(v)
	case v > 0:
		score.MateIn = (plies + 1) / 2
	default:
		score.MateIn = -plies / 2
	}
	return score
}
