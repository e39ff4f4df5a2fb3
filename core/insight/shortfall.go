package insight

import (
	"math"
	"slices"
)

// minShortfall is the least that a score must lie below the expected one to be worth a word.
const minShortfall Points = 0.05

func (g Group) shortfall() Points { return g.Expected() - g.Score() }

// candidate is a finding that has yet to be tested, against the other games among its peers.
type candidate struct {
	Finding
	peers Group
}

// shortfalls finds the openings, sides and speeds with a score too far below the expected one to be chance. It
// takes the clearest first and sets its games aside, so that one bad opening does not also condemn its side.
func shortfalls(games Group) (found []Finding) {
	candidates := candidatesOf(games)
	tests, dispersion, explained := len(candidates), dispersionOf(games), map[*Game]bool{}
	for len(candidates) > 0 {
		clearest, highest := -1, criticalZ(tests)
		for i := range candidates {
			if z := candidates[i].zScore(explained, dispersion); z > highest {
				clearest, highest = i, z
			}
		}
		if clearest < 0 {
			break
		}
		f := candidates[clearest].Finding
		candidates = slices.Delete(candidates, clearest, clearest+1)
		fresh := f.Games.where(func(game *Game) bool { return !explained[game] })
		f.Cost = costOf(fresh.shortfall()*Points(len(fresh)), fresh, games)
		for _, game := range fresh {
			explained[game] = true
		}
		found = append(found, f)
	}
	return found
}

func candidatesOf(games Group) (all []candidate) {
	for _, side := range sides {
		own := games.With(side)
		all = append(all, candidate{Finding{Topic: SideTopic, Side: side, Games: own}, games})
		for _, family := range split(own, familyOf) {
			all = append(all, candidate{Finding{Topic: OpeningTopic, Side: side, Opening: family.Key, Games: family.Games}, own})
		}
	}
	for _, speed := range split(games, knownSpeed) {
		all = append(all, candidate{Finding{Topic: SpeedTopic, Speed: speed.Key, Games: speed.Games}, games})
	}
	return slices.DeleteFunc(all, func(c candidate) bool { return c.Games.IsFew() || len(c.peers)-len(c.Games) < MinGames })
}

// residuals add up how far some games fell short of their expected scores.
type residuals struct{ games, shortfall, variance float64 }

func residualsOf(games Group, without map[*Game]bool) (r residuals) {
	for _, game := range games {
		if !without[game] {
			r = residuals{r.games + 1, r.shortfall + float64(game.expected-game.Points), r.variance + float64(game.expected*(Won-game.expected))}
		}
	}
	return r
}

// dispersionOf is the variance of results as a share of what it would be without draws.
func dispersionOf(games Group) float64 {
	const least = 0.5
	var squares float64
	for _, game := range games {
		squares += float64((game.Points - game.expected) * (game.Points - game.expected))
	}
	return max(least, squares/residualsOf(games, nil).variance)
}

// zScore is by how many standard errors the games fell further short than their peers. It is 0 if they are too few or too close.
func (c *candidate) zScore(explained map[*Game]bool, dispersion float64) float64 {
	own := residualsOf(c.Games, explained)
	if own.games < MinGames || min(Points(own.shortfall/own.games), c.Games.shortfall()) < minShortfall {
		return 0
	}
	all := residualsOf(c.peers, explained)
	rest := residuals{all.games - own.games, all.shortfall - own.shortfall, all.variance - own.variance}
	if rest.games < MinGames {
		return 0
	}
	variance := own.variance/(own.games*own.games) + rest.variance/(rest.games*rest.games)
	return (own.shortfall/own.games - rest.shortfall/rest.games) / math.Sqrt(dispersion*variance)
}
