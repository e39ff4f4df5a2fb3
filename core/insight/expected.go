package insight

import (
	"math"

	"rookery/core/board"
	"rookery/core/record"
)

const (
	// perElo turns a difference in rating into log odds.
	perElo = math.Ln10 / 400
	// firstMoveElo is what having White is worth.
	firstMoveElo = 25
)

// pool is the games whose ratings can be compared with each other.
type pool struct {
	opponent            record.Player
	rated, againstRated bool
}

// setExpected gives each game the score that its colour and ratings predict. Elo's curve is only the starting
// point of a fit to the player's own results: real curves are flatter, and a player may be underrated.
func setExpected(games Group) {
	for _, part := range split(games, poolOf) {
		leads := ratingLeads(part.Games)
		curve := fitCurve(part.Games, leads)
		for i, game := range part.Games {
			game.expected = Points(curve.at(leads[i], game.Side))
		}
	}
}

func poolOf(game *Game) (pool, bool) {
	opponent, _ := game.Players.Opponent()
	return pool{opponent, game.Elo[game.Side] != 0, game.Elo[game.Side.Other()] != 0}, true
}

// ratingLeads are in log odds. Where one side is unrated, the mean of the other side stands in for it.
func ratingLeads(games Group) []float64 {
	leads, mean := make([]float64, len(games)), 0.0
	for i, game := range games {
		leads[i] = perElo * (float64(game.Elo[game.Side]) - float64(game.Elo[game.Side.Other()]))
		mean += leads[i] / float64(len(games))
	}
	if first := games[0]; first.Elo[board.White] == 0 || first.Elo[board.Black] == 0 {
		for i := range leads {
			leads[i] -= mean
		}
	}
	return leads
}

// curve is a logistic curve of score against rating lead.
type curve struct{ offset, slope float64 }

func (c curve) at(lead float64, side board.Color) float64 {
	firstMove := perElo * firstMoveElo
	if side == board.Black {
		firstMove = -firstMove
	}
	return 1 / (1 + math.Exp(-c.offset-c.slope*lead-firstMove))
}

// fitCurve takes Newton's steps, with normal priors that keep a few games from moving the curve far.
func fitCurve(games Group, leads []float64) curve {
	const (
		offsetPrecision, slopePrecision = 0.5, 8
		steps, longestStep              = 12, 0.5
	)
	c := curve{slope: 1}
	for range steps {
		byOffset, bySlope := -offsetPrecision*c.offset, -slopePrecision*(c.slope-1)
		var oo, os, ss float64 = offsetPrecision, 0, slopePrecision
		for i, game := range games {
			expected := c.at(leads[i], game.Side)
			residual, weight := float64(game.Points)-expected, expected*(1-expected)
			byOffset, bySlope = byOffset+residual, bySlope+residual*leads[i]
			oo, os, ss = oo+weight, os+weight*leads[i], ss+weight*leads[i]*leads[i]
		}
		determinant := oo*ss - os*os
		step := curve{(ss*byOffset - os*bySlope) / determinant, (oo*bySlope - os*byOffset) / determinant}
		// A full step from far away can overshoot without end.
		scale := longestStep / max(longestStep, math.Abs(step.offset), math.Abs(step.slope))
		c = curve{c.offset + scale*step.offset, c.slope + scale*step.slope}
	}
	return c
}
