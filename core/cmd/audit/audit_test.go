package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rookery/core/uci"
)

func audit(t *testing.T, fen, move, comment string) string {
	t.Helper()
	if _, found := uci.FindStockfish(); !found {
		t.Skip("Stockfish is not installed")
	}
	path := filepath.Join(t.TempDir(), "reviewed.pgn")
	if err := os.WriteFile(path, []byte(`[FEN "`+fen+`"]`+"\n\n"+move+" $4 {"+comment+" [%rookery 4,1,0,0]} *\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := run(t.Context(), []string{"-nodes", "3000", path}, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEachKindOfFalseClaimIsCaught(t *testing.T) {
	const (
		fork = "r3k3/p6p/8/3N4/8/8/P5PP/6K1 b - - 0 11"
		idea = "This allows a fork: 12.Nc7+ attacks both the king on e8 and the rook on a8. "
	)
	for comment, want := range map[string]string{
		idea + "White wins a rook for a knight. Better was 11...Kd7, which guards c7.": "false sentences: 0 of 3",
		idea + "White wins 2 queens.":                                                    "false, wins against every defence",
		idea + "Better was 11...Kd7, which defends the rook on a8.":                      "false, defends",
		idea + "Better was 11...Kd5.":                                                    "false, legal moves",
		"This allows a fork: 12.Nf6+ attacks both the king on e8 and the rook on a8.":    "false, attacks both",
		"This allows a fork: 12.Nc7+ attacks both the king on e8 and the queen on a8.":   "false, pieces named",
		"This allows checkmate in 2 moves, starting with 12.Nc7+.":                       "false, mate",
		"This allows a pin: 12.Nb6 attacks the rook on a8.":                              "false, the reply punishes",
		"This allows zugzwang: 12.Nc7+ leaves Black with only moves that make it worse.": "false, zugzwang",
	} {
		if got := audit(t, fork, "11... h6", comment); !strings.Contains(got, want) {
			t.Errorf("%s\nno %q in\n%s", comment, want, got)
		}
	}
	got := audit(t, fork, "11... Kd7", "Better was 11...h6.")
	if !strings.Contains(got, "false, the better move is better") || !strings.Contains(got, "with a specific reason: 0 of 1") {
		t.Error(got)
	}
}
