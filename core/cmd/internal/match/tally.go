package match

import (
	"fmt"
	"slices"
)

// Tally is a match so far, from the first player's view.
type Tally struct {
	results []result
	stats   [2]SearchStats
}

type result struct {
	round   Round
	points  float64
	forfeit *Forfeit
}

func (t Tally) with(game Game) Tally {
	t.results = append(slices.Clip(t.results), result{round: game.Round, points: game.points(), forfeit: game.Forfeit})
	for who, stats := range game.Stats {
		t.stats[who] = t.stats[who].plus(stats)
	}
	return t
}

// Games counts the finished games.
func (t Tally) Games() int { return len(t.results) }

// Count returns the first player's wins, draws and losses.
func (t Tally) Count() (wins, draws, losses int) {
	games := map[float64]int{}
	for _, r := range t.results {
		games[r.points]++
	}
	return games[1], games[0.5], games[0]
}

// Score returns the first player's share of the points.
func (t Tally) Score() Score {
	wins, draws, _ := t.Count()
	return Score((float64(wins) + float64(draws)/2) / float64(max(1, t.Games())))
}

// Forfeits counts the games that a player forfeited in one way.
func (t Tally) Forfeits(by PlayerIndex, kind ForfeitKind) int {
	count := 0
	for _, r := range t.results {
		if r.forfeit != nil && r.forfeit.By == by && r.forfeit.Kind == kind {
			count++
		}
	}
	return count
}

// WithoutForfeits leaves out the games that either player forfeited.
func (t Tally) WithoutForfeits() Tally {
	t.results = slices.DeleteFunc(slices.Clone(t.results), func(r result) bool { return r.forfeit != nil })
	return t
}

// Stats adds up a player's searches.
func (t Tally) Stats(of PlayerIndex) SearchStats { return t.stats[of] }

// String gives the counts, the score and the Elo difference, with 95% error bars once there are any.
func (t Tally) String() string {
	if t.Games() == 0 {
		return "no games"
	}
	wins, draws, losses := t.Count()
	score := t.Score()
	text := fmt.Sprintf("+%d =%d -%d, score %.1f%%", wins, draws, losses, 100*score)
	margin, known := t.Margin()
	if !known {
		return text + fmt.Sprintf(", Elo %s", score.Elo())
	}
	return text + fmt.Sprintf(" ± %.1f, Elo %s (%s to %s)", 100*margin, score.Elo(), (score-margin).Elo(), (score+margin).Elo())
}
