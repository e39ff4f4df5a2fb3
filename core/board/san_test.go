package board_test

import (
	"testing"

	"rookery/core/board"
)

const (
	twinKnightsFEN = "4k3/8/8/8/8/5N2/8/1N2K3"
	pinnedTwinFEN  = "4k3/8/8/b7/8/2N5/8/4K1N1"
)

func TestSAN(t *testing.T) {
	const threeQueens, backRankMate = "8/7k/8/8/Q7/8/8/Q2Q3K", "6k1/5ppp/8/8/8/8/8/R3K3"
	for _, tc := range []struct {
		name            string
		rules           board.Rules
		fen, move, want string
	}{
		{"pawn", board.Standard, startFEN, "e2e4", "e4"},
		{"piece", board.Standard, startFEN, "g1f3", "Nf3"},
		{"pawn captures", board.Standard, kiwipeteFEN, "d5e6", "dxe6"},
		{"piece captures", board.Standard, kiwipeteFEN, "e2a6", "Bxa6"},
		{"twin by file", board.Standard, twinKnightsFEN, "b1d2", "Nbd2"},
		{"twin by rank", board.Standard, "4k3/8/8/R7/8/8/8/R3K3", "a1a3", "R1a3"},
		{"triplet by square", board.Standard, threeQueens, "a1d4", "Qa1d4"},
		{"promotion", board.Standard, "1n5k/P7/8/8/8/8/8/K7", "a7b8r", "axb8=R+"},
		{"under-promotion without check", board.Standard, "7k/P7/8/8/8/8/8/K7", "a7a8n", "a8=N"},
		{"mate", board.Standard, backRankMate, "a1a8", "Ra8#"},
		{"stalemate has no mark", board.Standard, "k7/8/8/2Q5/8/8/8/K7", "c5b6", "Qb6"},
		{"pinned twin is ignored", board.Standard, pinnedTwinFEN, "g1e2", "Ne2"},
		{"pinned twin is ignored in Chess960", board.Chess960, pinnedTwinFEN, "g1e2", "Ne2"},
		{"pinned twin counts", board.KingCapture, pinnedTwinFEN, "g1e2", "Nge2"},
		{"pinned twin moves", board.KingCapture, pinnedTwinFEN, "c3e2", "Nce2"},
		{"mate is only check", board.KingCapture, backRankMate, "a1a8", "Ra8+"},
		{"king captured", board.KingCapture, "4k3/8/8/8/8/8/8/K3R3", "e1e8", "Rxe8#"},
		{"king captured by a promotion", board.KingCapture, "4k3/3P4/8/8/8/8/8/K7", "d7e8q", "dxe8=Q#"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := position(t, tc.rules, tc.fen)
			m := legalMove(t, p, tc.move)
			if got := p.SAN(m); got != tc.want {
				t.Errorf("SAN = %s, want %s", got, tc.want)
			}
			if got, err := p.ParseSAN(tc.want); got != m || err != nil {
				t.Errorf("%s is read as %v, %v", tc.want, got.Request(), err)
			}
		})
	}
}
