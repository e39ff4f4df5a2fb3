package review

import (
	"math"
	"testing"

	"rookery/core/board"
	"rookery/core/search"
)

func near[T ~float64](got, want T) bool { return math.Abs(float64(got-want)) < 0.01 }

func TestChancesFollowThePublishedCurve(t *testing.T) {
	for score, want := range map[search.Score]search.WinChance{
		{}:                                   50,
		{Centipawns: 100}:                    59.10,
		{Centipawns: -300}:                   24.89,
		{View: board.Black, Centipawns: 100}: 40.90,
		{Centipawns: 1000}:                   97.54,
		{Centipawns: 2500}:                   97.54,
		{MateIn: 9}:                          97.54,
		{View: board.Black, MateIn: 1}:       2.46,
	} {
		if got := WinChanceOf(score, board.White); !near(got, want) || !near(WinChanceOf(score, board.Black), 100-want) {
			t.Errorf("%+v gives %.2f, want %.2f", score, got, want)
		}
	}
}

func TestDropsEarnMarksAtFiveTenAndFifteen(t *testing.T) {
	for drop, want := range map[search.WinChance]Mark{-20: Unmarked, 4.99: Unmarked, 5: Inaccuracy, 9.99: Inaccuracy, 10: Mistake, 14.99: Mistake, 15: Blunder} {
		if got := markOfDrop(drop); got != want {
			t.Errorf("a drop of %v earns %v, want %v", drop, got, want)
		}
	}
}

func TestMoveAccuracy(t *testing.T) {
	for drop, want := range map[search.WinChance]Accuracy{-8: 100, 0: 100, 5: 80.82, 10: 64.58, 30: 25.78, 95: 0} {
		if got := moveAccuracy(drop); !near(got, want) {
			t.Errorf("a drop of %v has accuracy %.2f, want %.2f", drop, got, want)
		}
	}
}

func TestGameAccuracyAveragesTheHarmonicAndTheWeightedMean(t *testing.T) {
	// The moves score 100 and 25.78, and weigh 0.5 and 12: both bounds of the weight.
	got, moved := gameAccuracy([]search.WinChance{50, 50, 50, 20, 20}, 0)
	if want := Accuracy((2/(1/100.0+1/25.776) + (0.5*100+12*25.776)/12.5) / 2); !moved || !near(got, want) {
		t.Errorf("accuracy %.2f, want %.2f", got, want)
	}
	// A move of accuracy 0 counts as 1 in the harmonic mean.
	if got, _ := gameAccuracy([]search.WinChance{97, 2}, 0); !near(got, 0.5) {
		t.Errorf("accuracy %.2f, want 0.5", got)
	}
	if _, moved := gameAccuracy([]search.WinChance{50, 50}, 1); moved {
		t.Error("a side that never moved has an accuracy")
	}
}

func TestTheWindowWidensWithTheGame(t *testing.T) {
	for plies, width := range map[int]float64{12: 2, 39: 3, 40: 4, 200: 8} {
		chances := make([]search.WinChance, plies+1)
		chances[plies] = 10
		if got, want := volatility(chances, plies), 10*math.Sqrt(width-1)/width; !near(got, want) {
			t.Errorf("%d plies: weight %.2f, want %.2f", plies, got, want)
		}
	}
}
