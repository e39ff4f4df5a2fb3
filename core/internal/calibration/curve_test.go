package calibration

import (
	"testing"

	"rookery/core/board"
	"rookery/core/search"
)

func TestTheFittedCurveKeepsOrderSignAndDecisiveScores(t *testing.T) {
	curve := Fitted()
	if !curve.IsMonotonic() {
		t.Fatalf("%+v does not rise", curve)
	}
	for _, material := range []MaterialShare{0, 0.4, 1} {
		var last search.Centipawns
		for own := range search.Centipawns(4000) {
			value := curve.Apply(own, material)
			if value < last || curve.Apply(-own, material) != -value || own >= decisive && value < decisive {
				t.Fatalf("at fullness %v, %d is worth %d after %d", material, own, value, last)
			}
			last = value
		}
	}
}

func TestScoresBetweenKnotsAndPhasesAreInterpolated(t *testing.T) {
	curve := Identity()
	curve.BareKings = [Knots]search.Centipawns{10, 20, 100, 400, 800}
	start := board.Start(board.Standard)
	for material, want := range map[MaterialShare]search.Centipawns{MaterialShareOf(&start): 150, 0.5: 105, 0: 60} {
		if got := curve.Apply(150, material); got != want {
			t.Errorf("at fullness %v, 150 is worth %d, want %d", material, got, want)
		}
	}
}
