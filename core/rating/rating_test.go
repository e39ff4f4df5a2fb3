package rating

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"rookery/core/record"
)

var today = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func TestMatchedGamesFindATrueStrengthWithinTheMargin(t *testing.T) {
	random, covered := rand.New(rand.NewPCG(1, 2)), 0
	const players = 200
	for i := range players {
		strength, e := 500+record.Rating(i*1500/players), Unrated()
		for range 40 {
			game := Result{Opponent: e.Match(), At: today}
			if random.Float64() < 1/(1+math.Pow(10, float64(game.Opponent-strength)/400)) {
				game.Points = record.Win
			}
			e = e.After(game)
		}
		if e.Provisional() || e.Margin() > 150 {
			t.Fatalf("after 40 games the margin is %v", e.Margin())
		}
		if miss := e.Rating() - strength; max(miss, -miss) <= e.Margin() {
			covered++
		}
	}
	if covered < players*9/10 {
		t.Errorf("%d of %d are within their margins", covered, players)
	}
}

func TestADrawWithAnEqualOnlyNarrowsTheMarginAndTimeWidensIt(t *testing.T) {
	e := Unrated().After(Result{Opponent: Unrated().Rating(), Points: record.Draw, At: today})
	later := e.Aged(today.AddDate(1, 0, 0))
	if e.Rating() != Unrated().Rating() || e.Margin() >= later.Margin() || later.Margin() >= Unrated().Margin() {
		t.Errorf("%v ± %v, and a year later ± %v", e.Rating(), e.Margin(), later.Margin())
	}
}
