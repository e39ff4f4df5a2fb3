package calibration

import (
	"testing"

	"rookery/core/board"
	"rookery/core/search"
)

func TestTheFittedCurveKeepsOrderSignAndDecisiveScores(t *testing.T) {
	curve := Fitted()
	if !curve.Rises() {
		t.Fatalf("%+v does not rise", curve)
	}
	for _, fullness := range []Fullness{0, 0.4, 1} {
		var last search.Centipawns
		for own := range search.Centipawns(4000) {
			worth := curve.Apply(own, fullness)
			if worth < last || curve.Apply(-own, fullness) != -worth || own >= ownDecisive && worth < decisive {
				t.Fatalf("at fullness %v, %d is worth %d after %d", fullness, own, worth, last)
			}
			last = worth
		}
	}
}

func TestScoresBetweenKnotsAndPhasesAreInterpolated(t *testing.T) {
	curve := Plain()
	curve.BareKings = [Knots]search.Centipawns{10, 20, 100, 400, 800}
	start := board.Start(board.Standard)
	for fullness, want := range map[Fullness]search.Centipawns{FullnessOf(&start): 150, 0.5: 105, 0: 60} {
		if got := curve.Apply(150, fullness); got != want {
			t.Errorf("at fullness %v, 150 is worth %d, want %d", fullness, got, want)
		}
	}
}
