package alphabeta

import (
	"rookery/core/board"
	"rookery/core/search"
)

// Value is an advantage for the side to move, or else a mate at a known distance.
type Value int

// valuesPerTen is the Value of ten centipawns. All of the search's margins are in Values,
// so this one number widens or narrows them together.
const valuesPerTen = 15

// maxPly is the longest line that a search follows.
const maxPly = 128

const (
	draw          Value = 0
	evalLimit     Value = 20000
	mate          Value = 32000
	mateThreshold       = mate - 2*maxPly
	infinite            = mate + 1
	noValue             = mate + 2
)

func matedAt(ply int) Value { return -mate + Value(ply) }

func isMate(v Value) bool { return v >= mateThreshold || v <= -mateThreshold }

func valueOf(score search.Centipawns) Value { return Value(score) * valuesPerTen / 10 }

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
		score.Centipawns = search.Centipawns(v * 10 / valuesPerTen)
	case v > 0:
		score.MateIn = (plies + 1) / 2
	default:
		score.MateIn = -plies / 2
	}
	return score
}
