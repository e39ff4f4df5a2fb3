package board_test

import (
	"slices"
	"testing"

	"rookery/core/board"
)

func FuzzFEN(f *testing.F) {
	for _, fen := range []string{
		startFEN, kiwipeteFEN, promotionsFEN, "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
		"1r1k2r1/8/8/8/8/8/8/1K1R3R b Dgb - 3 9", "8/8/8/8/8/8/8/Kk6", "",
	} {
		f.Add(fen)
	}
	f.Fuzz(func(t *testing.T, fen string) {
		for _, rules := range board.AllRules() {
			p, err := board.ParseFEN(rules, fen)
			if err != nil {
				continue
			}
			assertFENReadsBack(t, &p)
			for _, m := range p.AppendMoves(nil) {
				assertMoveReadsBack(t, &p, m)
			}
		}
	})
}

func FuzzSAN(f *testing.F) {
	var positions []*board.Position
	for _, rules := range board.AllRules() {
		for _, fen := range []string{kiwipeteFEN, pinnedTwinFEN, "rn2k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6"} {
			positions = append(positions, position(f, rules, fen))
		}
	}
	for _, text := range []string{"a4", "Nge2", "exd6", "bxa8=Q+", "O-O-O", "0-0", "Ne5xf7!?", "e1 g1", "é", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, p := range positions {
			for _, parse := range []func(string) (board.Move, error){p.ParseSAN, p.ParseTyped, p.ParseUCI} {
				m, err := parse(text)
				if err != nil {
					continue
				}
				if !slices.Contains(p.AppendMoves(nil), m) {
					t.Fatalf("%q: %q is read as the illegal %v", p.FEN(), text, m.Request())
				}
				assertMoveReadsBack(t, p, m)
			}
		}
	})
}
