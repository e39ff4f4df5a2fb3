package review

import (
	"math"

	"rookery/core/board"
	"rookery/core/search"
)

// The least that a move must lose to earn each mark.
const (
	InaccuracyDrop search.WinChance = 5
	MistakeDrop    search.WinChance = 10
	BlunderDrop    search.WinChance = 15
)

// WinChanceOf converts a score to a side's win chance.
func WinChanceOf(score search.Score, side board.Color) search.WinChance {
	return score.For(side).WinChance()
}

// Accuracy is how close play came to the best, from 0 to 100.
type Accuracy float64

func moveAccuracy(drop search.WinChance) Accuracy {
	const allowance = 1 // for the engine's own uncertainty
	return Accuracy(max(0, min(103.1668*math.Exp(-0.04354*float64(drop))-3.1669+allowance, 100)))
}

// gameAccuracy takes a side's chance in every position, and the position in
// which it first moves. It reports false if the side made no move.
func gameAccuracy(chances []search.WinChance, first int) (Accuracy, bool) {
	var moves, reciprocals, weighted, weights float64
	for at := first; at+1 < len(chances); at += 2 {
		accuracy, weight := float64(moveAccuracy(chances[at]-chances[at+1])), volatility(chances, at+1)
		moves, reciprocals = moves+1, reciprocals+1/max(accuracy, 1)
		weighted, weights = weighted+weight*accuracy, weights+weight
	}
	if moves == 0 {
		return 0, false
	}
	return Accuracy((moves/reciprocals + weighted/weights) / 2), true
}

// volatility is the standard deviation of the chances in the window that ends
// at a position. The first moves share the first window.
func volatility(chances []search.WinChance, end int) float64 {
	width := max(2, min((len(chances)-1)/10, 8))
	window := chances[max(0, end+1-width):][:width]
	var mean, variance float64
	for _, chance := range window {
		mean += float64(chance) / float64(width)
	}
	for _, chance := range window {
		variance += (float64(chance) - mean) * (float64(chance) - mean) / float64(width)
	}
	return max(0.5, min(math.Sqrt(variance), 12))
}
