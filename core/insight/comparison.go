package insight

import "math"

// falseAlarms is the chance that luck alone gives a player a finding. Half
// is for the tests of results, and half for the tests of evaluations.
const falseAlarms = 0.05

// evaluationTests are one for each phase, one for the clock and one for wins let slip.
const evaluationTests = int(phases) + 2

// criticalZ is how many standard errors each of several one-sided tests needs, by Bonferroni's rule.
func criticalZ(tests int) float64 {
	return math.Sqrt2 * math.Erfcinv(2*(falseAlarms/2)/float64(tests))
}

// rate is an amount, and how much opportunity there was for it.
type rate struct{ amount, exposure float64 }

func (r *rate) add(other rate) {
	r.amount, r.exposure = r.amount+other.amount, r.exposure+other.exposure
}

// comparison sets a rate inside some situation beside the rate outside it, game by game.
type comparison struct {
	games           [][2]rate
	inside, outside rate
}

func (c *comparison) add(inside, outside rate) {
	c.games = append(c.games, [2]rate{inside, outside})
	c.inside.add(inside)
	c.outside.add(outside)
}

// excess returns how far the amount inside exceeds what the rate outside would give, summed over
// strata that have the same games in the same order, and whether that is beyond chance and
// large enough to matter. The error is taken over games, since the moves of one are not independent.
func excess(strata ...comparison) (amount float64, significant bool) {
	const leastShare = 0.1
	type influence struct {
		size            float64
		inside, outside bool
	}
	games, total := make([]influence, len(strata[0].games)), 0.0
	for _, c := range strata {
		if c.inside.exposure == 0 || c.outside.exposure == 0 {
			continue
		}
		scale := c.inside.exposure / c.outside.exposure
		pooled := (c.inside.amount + c.outside.amount) / (c.inside.exposure + c.outside.exposure)
		amount, total = amount+c.inside.amount-scale*c.outside.amount, total+c.inside.amount
		for i, pair := range c.games {
			inside, outside, game := pair[0], pair[1], &games[i]
			game.size += inside.amount - pooled*inside.exposure - scale*(outside.amount-pooled*outside.exposure)
			game.inside, game.outside = game.inside || inside.exposure > 0, game.outside || outside.exposure > 0
		}
	}
	var variance float64
	var inside, outside int
	for _, game := range games {
		variance += game.size * game.size
		if game.inside {
			inside++
		}
		if game.outside {
			outside++
		}
	}
	enough := min(inside, outside) >= MinGames && amount > leastShare*total
	return amount, enough && amount > criticalZ(evaluationTests)*math.Sqrt(variance)
}
