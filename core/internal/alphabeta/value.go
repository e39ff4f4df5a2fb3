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

// Beyond a winning lead a centipawn counts for only 1/surplusShare. Otherwise a line that
// wins a second queen would be so far ahead that the quiet moves of a mate were pruned.
const (
	winningLead  = 600
	surplusShare = 4
)

func valueOf(score search.Centipawns) Value {
	lead := max(-winningLead, min(score, winningLead))
	return Value(lead+(score-lead)/surplusShare) * valuesPerTen / 10
}

func centipawnsOf(v Value) search.Centipawns {
	scaled := search.Centipawns(v * 10 / valuesPerTen)
	lead := max(-winningLead, min(scaled, winningLead))
	return lead + (scaled-lead)*surplusShare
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
		score.Centipawns = centipawnsOf(v)
	case v > 0:
		score.MateIn = (plies + 1) / 2
	default:
		score.MateIn = -plies / 2
	}
	return score
}
