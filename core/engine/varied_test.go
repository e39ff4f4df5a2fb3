package engine_test

import (
	"testing"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/search"
)

func TestAVariedOpeningDiffersOnlyAmongGoodMoves(t *testing.T) {
	varied, err := engine.Start(t.Context(), engine.Spec{VariedOpening: true})
	if err != nil {
		t.Fatal(err)
	}
	choices := func(moves string) int {
		seen, game := map[board.Move]bool{}, gameOf(t, board.Standard, "", moves)
		for range 25 {
			if err := varied.NewGame(t.Context()); err != nil {
				t.Fatal(err)
			}
			report, err := varied.Search(t.Context(), game, search.Limits{Depth: 9}, nil)
			if err != nil {
				t.Fatal(err)
			}
			seen[report.Move] = true
		}
		return len(seen)
	}
	if count := choices("e2e4"); count < 2 {
		t.Errorf("%d replies to 1.e4", count)
	}
	for name, moves := range map[string]string{"a free queen": "e2e4 e7e5 g1f3 d8h4", "a mate": "f2f3 e7e5 g2g4"} {
		if count := choices(moves); count != 1 {
			t.Errorf("%d different moves with %s on offer", count, name)
		}
	}
}
