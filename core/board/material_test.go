package board_test

import (
	"testing"

	"rookery/core/board"
)

func TestCanEverMate(t *testing.T) {
	for _, tc := range []struct {
		name, fen    string
		white, black bool
	}{
		{"bare kings", "4k3/8/8/8/8/8/8/4K3", false, false},
		{"pawn", "4k3/8/8/8/8/8/P7/4K3", true, false},
		{"rook", "r3k3/8/8/8/8/8/8/4K3", false, true},
		{"knight", "4k3/8/8/8/8/8/8/1N2K3", false, false},
		{"bishop", "4k3/8/8/8/8/8/8/2B1K3", false, false},
		{"two knights", "4k3/8/8/8/8/8/8/1N2K1N1", true, false},
		{"bishop and knight", "4k3/8/8/8/8/8/8/1NB1K3", true, false},
		{"bishop pair", "4k3/8/8/8/8/8/8/2B1KB2", true, false},
		{"two bishops on one colour", "4k3/8/8/8/8/8/8/B1B1K3", false, false},
		{"a bishop each, one colour", "4kb2/8/8/8/8/8/8/2B1K3", false, false},
		{"a bishop each, both colours", "2b1k3/8/8/8/8/8/8/2B1K3", true, true},
		{"a knight each", "1n2k3/8/8/8/8/8/8/1N2K3", true, true},
		{"bishop against knight", "1n2k3/8/8/8/8/8/8/2B1K3", true, true},
		{"bishop against pawn", "4k3/p7/8/8/8/8/8/2B1K3", true, true},
		{"bishop against rook", "r3k3/8/8/8/8/8/8/2B1K3", false, true},
		{"knight against rook", "r3k3/8/8/8/8/8/8/1N2K3", true, true},
		{"knight against queen", "q3k3/8/8/8/8/8/8/1N2K3", false, true},
	} {
		p := position(t, board.Standard, tc.fen)
		if white, black := p.CanEverMate(board.White), p.CanEverMate(board.Black); white != tc.white || black != tc.black {
			t.Errorf("%s: White %v and Black %v, want %v and %v", tc.name, white, black, tc.white, tc.black)
		}
	}
}
