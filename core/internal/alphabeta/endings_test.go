package alphabeta

import (
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
)

func TestKnownEndings(t *testing.T) {
	const unknown = "unknown"
	for _, c := range []struct {
		rules     board.Rules
		fen, want string
	}{
		{board.Standard, "4k3/8/8/8/8/8/8/R3K3 w", "won"},
		{board.Standard, "4k3/8/8/8/8/8/8/R3K3 b", "lost"},
		{board.Standard, "2b1kb2/8/8/8/8/8/8/4K3 b", "won"},
		{board.Standard, "4k3/8/8/8/8/8/8/1N2K1N1 w", "drawn"},
		{board.KingCapture, "4k3/8/8/8/8/8/8/1N2K1N1 w", "won"},
		{board.Standard, "4kb2/8/8/8/8/8/8/1N2K3 w", "drawn"},
		{board.Standard, "7k/8/8/7P/8/3B4/8/4K3 w", "drawn"},
		{board.Standard, "4k3/8/8/8/p7/8/8/1K6 w", "drawn"},
		{board.Standard, "7k/8/8/7P/8/4B3/8/4K3 w", unknown},
		{board.KingCapture, "7k/8/8/7P/8/8/8/4K3 w", unknown},
		{board.Standard, "4k3/8/8/8/8/8/4P3/4K3 w", unknown},
		{board.Standard, "4kr2/8/8/8/8/8/8/1N2K3 w", unknown},
	} {
		p := chesstest.Position(t, c.rules, c.fen)
		value, known := knownEnding(&p)
		if !map[string]bool{
			"won": known && value > knownWin, "lost": known && value < -knownWin, "drawn": known && value == 0, unknown: !known,
		}[c.want] {
			t.Errorf("%s under %v: %d, known %v; want %s", c.fen, c.rules, value, known, c.want)
		}
	}
}

func TestTheBareKingIsDrivenWhereItCanBeMated(t *testing.T) {
	for name, fens := range map[string][2]string{
		"the edge":                {"4k3/8/4K3/8/8/8/8/R7 w", "8/8/8/4k3/8/4K3/8/R7 w"},
		"the bishop's own corner": {"k7/8/2K5/8/8/8/4B3/4N3 w", "7k/8/5K2/8/8/8/4B3/4N3 w"},
	} {
		nearer, further := chesstest.Position(t, board.Standard, fens[0]), chesstest.Position(t, board.Standard, fens[1])
		a, _ := knownEnding(&nearer)
		if b, _ := knownEnding(&further); a <= b {
			t.Errorf("%s: %d against %d", name, a, b)
		}
	}
}
