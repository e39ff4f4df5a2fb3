package match

import (
	"fmt"
	"math"
)

// z95 standard deviations either side of the mean hold 95% of a normal distribution.
const z95 = 1.959964

// Score is a share of the points, from 0 to 1.
type Score float64

// Elo is a difference in rating.
type Elo float64

// Elo returns the difference that predicts the score, which is infinite for all or nothing.
func (s Score) Elo() Elo {
	share := max(0, min(float64(s), 1))
	return Elo(400 * math.Log10(share/(1-share)))
}

func (e Elo) String() string {
	if math.Abs(float64(e)) < 0.5 {
		return "0"
	}
	return fmt.Sprintf("%+.0f", float64(e))
}

// Margin returns half the width of the score's 95% interval, and false while
// the results do not vary. A pair of games is one sample, because they share
// an opening that may favour a colour; an unpaired game is a smaller sample.
func (t Tally) Margin() (Score, bool) {
	mean := float64(t.Score())
	surplus := map[int]float64{}
	for _, r := range t.results {
		surplus[r.round.pair()] += r.points - mean
	}
	var squares float64
	for _, points := range surplus {
		squares += points * points
	}
	pairs := float64(len(surplus))
	if pairs < 2 || squares < 1e-9 {
		return 0, false
	}
	return Score(z95 * math.Sqrt(squares*pairs/(pairs-1)) / float64(t.Games())), true
}
