// Package rating estimates the player's own strength from their results, by Glickman's Glicko system.
package rating

import (
	"math"
	"time"

	"rookery/core/record"
)

const (
	// Before any game the player is taken for a learner, with so wide a deviation that a few games outweigh it.
	firstRating, firstDeviation = 1000, 400
	// opponentDeviation allows for the opponent's own rating being an estimate.
	opponentDeviation = 60
	// dailyDrift is how far a player's strength moves in a day, and gameDrift in a game. They keep the rating able to follow.
	dailyDrift, gameDrift = 6, 12
	// An estimate is provisional until its deviation is down to settledDeviation.
	settledDeviation = 110
)

// Result is one finished game.
type Result struct {
	Opponent record.Rating
	Points   record.HalfPoints
	At       time.Time
}

// Estimate is what is known of the player's strength at some time. The zero time is before any game.
type Estimate struct {
	mean, deviation float64
	At              time.Time
}

// Unrated is the estimate before any game.
func Unrated() Estimate { return Estimate{mean: firstRating, deviation: firstDeviation} }

// Guess is Unrated for a player who is thought to be about so strong.
func Guess(rating record.Rating) Estimate {
	return Estimate{mean: float64(rating), deviation: firstDeviation}
}

// Rated reports whether any game has counted.
func (e Estimate) Rated() bool { return !e.At.IsZero() }

// Rating is the likeliest strength.
func (e Estimate) Rating() record.Rating { return record.Rating(math.Round(e.mean)) }

// Margin is two deviations: the true strength is that near to Rating 19 times in 20.
func (e Estimate) Margin() record.Rating { return record.Rating(math.Round(2 * e.deviation)) }

// Provisional reports whether the rating is still a rough guess.
func (e Estimate) Provisional() bool { return e.deviation > settledDeviation }

// Match is the rating of an even opponent.
func (e Estimate) Match() record.Rating { return record.Rating(10 * math.Round(e.mean/10)).Playable() }

// Aged returns the estimate as of a later time, when it is less sure.
func (e Estimate) Aged(now time.Time) Estimate {
	if e.Rated() {
		days := max(0, now.Sub(e.At).Hours()/24)
		e.deviation = min(math.Sqrt(e.deviation*e.deviation+dailyDrift*dailyDrift*days), firstDeviation)
	}
	return e
}

// After returns the estimate after one more game.
func (e Estimate) After(game Result) Estimate {
	const q = math.Ln10 / 400
	e = e.Aged(game.At)
	g := 1 / math.Sqrt(1+3*q*q*opponentDeviation*opponentDeviation/(math.Pi*math.Pi))
	expected := 1 / (1 + math.Exp(-q*g*(e.mean-float64(game.Opponent))))
	variance := 1 / (1/(e.deviation*e.deviation+gameDrift*gameDrift) + q*q*g*g*expected*(1-expected))
	mean := e.mean + q*variance*g*(float64(game.Points)/2-expected)
	return Estimate{mean: max(mean, 100), deviation: min(math.Sqrt(variance), firstDeviation), At: game.At}
}
