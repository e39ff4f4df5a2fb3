package text

import (
	"testing"

	"rookery/core/pgn"
)

func TestAProblemInAVariationSaysThatTheGameIsWhole(t *testing.T) {
	got := Explain(pgn.Problem{Kind: pgn.IllegalMove, Text: "Ke6", InVariation: true})
	if want := Format("problem.illegal-move", Args{"Text": Quote("Ke6"), "Effect": Get("problem.variation-cut")}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
