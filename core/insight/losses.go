package insight

import (
	"slices"

	"rookery/core/search"
)

// largestLosses fills the places that the findings leave free. Most players have no weakness beyond
// chance, yet all lose points somewhere. These say where, and compare the player with nobody.
func largestLosses(r *Report, games Group) []Finding {
	if len(games) < 2*MinGames {
		return nil
	}
	evaluated := games.Evaluated()
	found := []Finding{
		costliestPhase(r, evaluated),
		{Topic: SlipTopic, Games: r.Slipped, Mistakes: r.Slips, Cost: lossIn(r.Slipped, evaluated, func(game *Game) Points { return Won - game.Points })},
		{Topic: ClockTopic, Games: r.LostOnTime, Cost: lossIn(r.LostOnTime, games, (*Game).pointsAtTheEnd)},
	}
	if worst := worstOf(slices.Concat(r.Openings[:]...), games); len(worst) > 0 {
		o := worst[0]
		found = append(found, Finding{
			Topic: OpeningTopic, Opening: o.Name, Side: o.Side, Games: o.Games, Mistakes: openingMistakes(o.Games),
			Cost: costOf(o.Games.shortfall()*Points(len(o.Games)), o.Games, games),
		})
	}
	found = slices.DeleteFunc(found, func(loss Finding) bool {
		return loss.Games.IsFew() || loss.Cost <= 0 || slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Topic == loss.Topic })
	})
	return costliest(found, MostFindings-len(r.Findings))
}

func costliestPhase(r *Report, evaluated Group) (worst Finding) {
	for _, moves := range r.Phases {
		games := moves.Mistakes.Games()
		cost := lossIn(games, evaluated, func(game *Game) Points {
			return game.lostTo(func(f fault) bool { return !f.decided && f.phase == moves.Key })
		})
		if cost > worst.Cost {
			worst = Finding{Topic: PhaseTopic, Phase: moves.Key, Games: games, Mistakes: moves.Mistakes, Cost: cost}
		}
	}
	return worst
}

func lossIn(games, among Group, lostIn func(*Game) Points) Points {
	if len(games) == 0 {
		return 0
	}
	return costOf(games.mean(lostIn)*Points(len(games)), games, among)
}

// lostTo is the winning chances that some mistakes gave away, but no more than the game lost.
func (g *Game) lostTo(picks func(fault) bool) Points {
	var drops search.WinChance
	for _, f := range g.play.faults {
		if picks(f) {
			drops += f.drop
		}
	}
	return min(pointsIn(drops), Won-g.Points)
}

// pointsAtTheEnd is what the last position was worth or, without evaluations, what the game was expected to bring.
func (g *Game) pointsAtTheEnd() Points {
	if g.play == nil {
		return g.expected
	}
	return pointsIn(g.play.lastChance)
}
