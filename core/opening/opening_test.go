package opening_test

import (
	"slices"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/opening"
	"rookery/core/record"
)

func TestAnOpeningIsNamedByPosition(t *testing.T) {
	for _, c := range []struct {
		rules       board.Rules
		moves, want string
		known       record.Ply
	}{
		{board.Standard, "", "", 0},
		{board.Standard, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6", "B90 Sicilian Defense: Najdorf Variation", 10},
		{board.Standard, "Nf3 c5 Nc3 a6 d4 cxd4 Nxd4 d6 e4 Nf6 Qd3 h5", "B90 Sicilian Defense: Najdorf Variation", 10},
		{board.KingCapture, "e4 c5", "", 0},
	} {
		start := board.Start(c.rules)
		moves := chesstest.Moves(t, start, c.moves)
		if got := opening.Of(&start, slices.Values(moves)).String(); got != c.want {
			t.Errorf("%s is %q", c.moves, got)
		}
		if got := opening.Length(&start, slices.Values(moves)); got != c.known {
			t.Errorf("%s is known for %d half-moves", c.moves, got)
		}
	}
}
