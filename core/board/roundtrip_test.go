package board_test

import (
	"testing"

	"rookery/core/board"
)

func assertFENReadsBack(t *testing.T, p *board.Position) {
	t.Helper()
	if again := position(t, p.Rules(), p.FEN()); *again != *p {
		t.Fatalf("%v %q reads back as a different position, %q", p.Rules(), p.FEN(), again.FEN())
	}
}

func assertMoveReadsBack(t *testing.T, p *board.Position, m board.Move) {
	t.Helper()
	san, uci := p.SAN(m), p.UCI(m)
	for _, form := range []struct {
		text  string
		parse func(string) (board.Move, error)
	}{{san, p.ParseSAN}, {san, p.ParseTyped}, {uci, p.ParseUCI}, {uci, p.ParseTyped}} {
		if got, err := form.parse(form.text); got != m || err != nil {
			t.Fatalf("%v %q: %s reads back as %v, %v", p.Rules(), p.FEN(), form.text, got.Request(), err)
		}
	}
}

func TestFENRoundTrip(t *testing.T) {
	for _, rules := range board.AllRules() {
		for p := range randomPositions(t, rules, 60) {
			if p.King(p.Turn()) != board.NoSquare {
				assertFENReadsBack(t, p)
			}
		}
	}
}

func TestSANAndUCIRoundTrip(t *testing.T) {
	for _, rules := range board.AllRules() {
		for p := range randomPositions(t, rules, 6) {
			for _, m := range p.AppendMoves(nil) {
				assertMoveReadsBack(t, p, m)
			}
		}
	}
}
