package study

import (
	"testing"

	"rookery/ui/internal/text"
)

func TestAComposedPositionOpensWithoutTheEngine(t *testing.T) {
	d := openGame(t, `[FEN "7k/8/8/8/8/1B1B1B2/B1B1B1B1/KB1B1B1B w - - 0 1"] 1. Kb2 Kg7 *`)
	d.goToMove(2)
	d.Press("analysis.switch")
	d.WantWords(text.Get("analysis.impossible"))
	if refusal := d.screen.reviewRefusal(); refusal != "pgn.composed" {
		t.Errorf("the review's refusal is %q", refusal)
	}
}

func TestTheHeaderNamesAForfeit(t *testing.T) {
	openGame(t, `[Result "0-0"] 1. e4 e5 0-0`).WantWords(text.Get("pgn.double-forfeit"))
}
