package board_test

import (
	"testing"

	"rookery/core/board"
)

func TestWellKnownPerftCounts(t *testing.T) {
	for _, tc := range []struct {
		name  string
		rules board.Rules
		fen   string
		depth int
		want  uint64
	}{
		{"no moves at all", board.Standard, startFEN, 0, 1},
		{"start", board.Standard, startFEN, 4, 197281},
		{"Kiwipete", board.Standard, kiwipeteFEN, 3, 97862},
		{"en passant pins", board.Standard, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674624},
		{"promotions", board.Standard, promotionsFEN, 4, 422333},
		{"promotion beside the king", board.Standard, "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62379},
		{"Kiwipete as Chess960", board.Chess960, kiwipeteFEN, 3, 97862},
		{"Chess960", board.Chess960, "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326672},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if got := position(t, tc.rules, tc.fen).Perft(tc.depth); got != tc.want {
				t.Errorf("Perft(%d) = %d, want %d", tc.depth, got, tc.want)
			}
		})
	}
}

func BenchmarkPerft(b *testing.B) {
	for _, tc := range []struct {
		name, fen string
		depth     int
	}{{"start", startFEN, 6}, {"Kiwipete", kiwipeteFEN, 5}} {
		b.Run(tc.name, func(b *testing.B) {
			p := position(b, board.Standard, tc.fen)
			var nodes uint64
			for b.Loop() {
				nodes += p.Perft(tc.depth)
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}
