package insight

import (
	"cmp"
	"slices"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/review"
	"rookery/core/search"
)

// Topic is what a finding is about.
type Topic uint8

// The first three are found from results, and the others from evaluations.
const (
	OpeningTopic Topic = iota
	SideTopic
	SpeedTopic
	PhaseTopic
	ClockTopic
	SlipTopic
	KindTopic
)

// MostFindings is how many things a report names, if the games support as many.
const MostFindings = 3

// Finding is something that costs the player points.
type Finding struct {
	Topic Topic
	// These say which opening, side, speed, phase or kind of mistake, as far as the topic has one.
	Opening string
	Side    board.Color
	Speed   Speed
	Phase   Phase
	Kind    explain.Kind

	Games    Group
	Mistakes Mistakes
	// Accuracy is the player's in a phase or when short of time. Reference is the opponents'
	// in that phase, or the player's with more time once the opening is over.
	Accuracy, Reference review.Accuracy
	// Cost estimates the points that it loses in 100 games.
	Cost Points
}

func findingsOf(r *Report, games Group) []Finding {
	evaluated := games.Evaluated()
	found := slices.Concat(shortfalls(games), weakPhases(r, evaluated), timeTrouble(r, evaluated), slips(r, evaluated))
	// A kind's cost is all that it loses, and the others' only an excess. So kinds take one place, and any that are free.
	kinds := recurringKinds(r, games.Reviewed())
	found = append(found, costliest(kinds, max(1, MostFindings-len(found)))...)
	found = costliest(found, MostFindings)
	for i := range found {
		if f := &found[i]; f.Topic == OpeningTopic {
			f.Mistakes = openingMistakes(f.Games)
		}
	}
	return found
}

func openingMistakes(games Group) Mistakes {
	return mistakesIn(games.Evaluated(), func(made fault) bool { return made.phase == OpeningPhase })
}

func costliest(found []Finding, most int) []Finding {
	slices.SortStableFunc(found, func(a, b Finding) int { return cmp.Compare(b.Cost, a.Cost) })
	return found[:min(len(found), most)]
}

// costOf turns the points that were lost in some games into a cost for 100 of all the games that were looked at.
func costOf(lost Points, in, among Group) Points {
	return 100 * shrunk(lost, len(in)) / Points(len(among))
}

// shrunk pulls an estimate towards zero, the more the fewer games it comes from.
func shrunk(estimate Points, games int) Points {
	return estimate * Points(games) / Points(games+MinGames)
}

func pointsIn(chance search.WinChance) Points { return Points(chance / 100) }

// minAccuracyGap keeps a claim from resting on two figures that read alike.
const minAccuracyGap review.Accuracy = 1

// weakPhases asks what share of both sides' errors were the player's, in one phase against the others. Stronger opponents
// raise that share in every phase, and a sharp phase raises both sides' errors, so neither makes a phase stand out.
func weakPhases(r *Report, evaluated Group) (found []Finding) {
	for _, moves := range r.Phases {
		var c comparison
		for _, game := range evaluated {
			var inside, outside rate
			for phase := range phases {
				to, own, opponent := &outside, game.play.own.unhurried[phase], game.play.opponent.unhurried[phase]
				if phase == moves.Key {
					to = &inside
				}
				to.add(rate{float64(own), float64(own + opponent)})
			}
			c.add(inside, outside)
		}
		if lost, significant := excess(c); significant && moves.Accuracy+minAccuracyGap <= moves.Opponents {
			found = append(found, Finding{
				Topic: PhaseTopic, Phase: moves.Key, Games: moves.Games, Mistakes: moves.Mistakes, Accuracy: moves.Accuracy, Reference: moves.Opponents,
				Cost: costOf(pointsIn(search.WinChance(lost)), moves.Games, evaluated),
			})
		}
	}
	return found
}

// timeTrouble compares moves within each phase, since time is mostly short in the endgame.
func timeTrouble(r *Report, evaluated Group) []Finding {
	at := slices.IndexFunc(r.TimeLeft, func(moves Moves[TimeLeft]) bool { return moves.Key == UnderTenth })
	if at < 0 {
		return nil
	}
	var byPhase [phases]comparison
	var usual tally
	for _, game := range evaluated {
		for phase := Middlegame; phase < phases; phase++ {
			var ample tally
			for left := OverHalf; left < UnderTenth; left++ {
				ample.add(game.play.own.moves[phase][left])
			}
			short := game.play.own.moves[phase][UnderTenth]
			byPhase[phase].add(rate{float64(short.lost), float64(short.moves)}, rate{float64(ample.lost), float64(ample.moves)})
			usual.add(ample)
		}
	}
	moves := r.TimeLeft[at]
	lost, significant := excess(byPhase[Middlegame:]...)
	if !significant || moves.Accuracy+minAccuracyGap > usual.meanAccuracy() {
		return nil
	}
	return []Finding{{
		Topic: ClockTopic, Games: moves.Games, Mistakes: moves.Mistakes, Accuracy: moves.Accuracy, Reference: usual.meanAccuracy(),
		Cost: costOf(pointsIn(search.WinChance(lost)), moves.Games, evaluated),
	}}
}

// slips compares the points that each side dropped from winning positions. It measures them
// against what is usual for that side's expected score, since the weaker side lets more slip.
func slips(r *Report, evaluated Group) []Finding {
	var c comparison
	for _, game := range evaluated {
		var own, opponent rate
		if game.play.own.wasWinning {
			own = rate{float64(Won - game.Points), usualSlip(game.expected)}
		}
		if game.play.opponent.wasWinning {
			opponent = rate{float64(game.Points), usualSlip(Won - game.expected)}
		}
		c.add(own, opponent)
	}
	lost, significant := excess(c)
	if !significant || len(r.Slipped)*len(r.Losing) <= len(r.Saved)*len(r.Winning) {
		return nil
	}
	return []Finding{{Topic: SlipTopic, Games: r.Slipped, Mistakes: r.Slips, Cost: costOf(Points(lost), r.Winning, evaluated)}}
}

// usualSlip is what a side drops from a winning position, if that multiplies its odds by five.
func usualSlip(expected Points) float64 {
	const odds = 5
	return float64((Won - expected) / (Won - expected + odds*expected))
}

// recurringKinds compares nothing, so it only needs a mistake that recurs. No game is charged more than was lost in it.
func recurringKinds(r *Report, reviewed Group) (found []Finding) {
	for _, kind := range r.Kinds {
		games := kind.Mistakes.Games()
		if games.IsFew() || slices.Contains(catchAllKinds, kind.Kind) {
			continue
		}
		var lost Points
		for _, game := range games {
			lost += game.lostTo(func(f fault) bool { return f.Kind == kind.Kind })
		}
		if lost >= Won {
			found = append(found, Finding{Topic: KindTopic, Kind: kind.Kind, Games: games, Mistakes: kind.Mistakes, Cost: costOf(lost, games, reviewed)})
		}
	}
	return found
}

// catchAllKinds name nothing that could be worked on.
var catchAllKinds = []explain.Kind{explain.LosesMaterial, explain.MissesMaterial}
