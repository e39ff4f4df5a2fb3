package board_test

import (
	"testing"

	"rookery/core/board"
)

func TestIncrementalHashEqualsHashFromFEN(t *testing.T) {
	for _, rules := range board.AllRules() {
		for p := range randomPositions(t, rules, 40) {
			if p.King(p.Turn()) == board.NoSquare {
				continue
			}
			if want := position(t, rules, p.FEN()).Hash(); p.Hash() != want {
				t.Fatalf("%v %q: hash %x, want %x", rules, p.FEN(), p.Hash(), want)
			}
		}
	}
}

func TestWhatMakesTwoPositionsTheSame(t *testing.T) {
	for _, tc := range []struct {
		name, placement, one, other string
		same                        bool
	}{
		{"counters", "r3k2r/8/8/8/8/8/8/R3K2R", "w - - 0 1", "w - - 30 50", true},
		{"side to move", "r3k2r/8/8/8/8/8/8/R3K2R", "w", "b", false},
		{"castling rights", "r3k2r/8/8/8/8/8/8/R3K2R", "w KQkq", "w KQk", false},
		{"legal en passant", "4k3/8/8/3pP3/8/8/8/4K3", "w - d6", "w - -", false},
		{"en passant with no capturer", "4k3/8/8/3p4/8/8/8/4K3", "w - d6", "w - -", true},
		{"en passant by a pinned pawn", "k3r3/8/8/3pP3/8/8/8/4K3", "w - d6", "w - -", true},
	} {
		one := position(t, board.Standard, tc.placement+" "+tc.one)
		other := position(t, board.Standard, tc.placement+" "+tc.other)
		if same := one.Hash() == other.Hash(); same != tc.same {
			t.Errorf("%s: same = %v, want %v", tc.name, same, tc.same)
		}
	}
}
