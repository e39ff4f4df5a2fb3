package core_test

import (
	"strings"
	"testing"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/internal/chesstest"
)

func TestPoints(t *testing.T) {
	for _, tc := range []struct{ name, fen, white, black, doubled string }{
		{"start", startFEN, "38.0", "38.0", ""},
		{"kings", "4k3/8/8/8/8/8/8/4K3", "0.0", "0.0", ""},
		{"queen and rook", "r3k3/8/8/8/8/8/8/3QK3", "9.0", "5.0", ""},
		{"bishop and knight", "1n2k3/8/8/8/8/8/8/2B1K3", "3.0", "2.5", ""},
		{"pawns of both colours on a file", "4k3/p7/8/8/8/8/PP6/4K3", "2.0", "1.0", ""},
		{"doubled, however far apart", "4k3/8/P7/p7/8/8/PP6/4K3", "2.0", "1.0", "a2 a6"},
		{"tripled", "4k3/2p5/2p5/2p5/8/8/8/4K3", "0.0", "1.5", "c5 c6 c7"},
		{"doubled on two files", "4k3/8/8/8/8/P6P/P6P/4K3", "2.0", "0.0", "a2 h2 a3 h3"},
		{"a piece on the file doubles nothing", "4k3/8/8/8/8/8/P7/R3K3", "6.0", "0.0", ""},
	} {
		p := chesstest.Position(t, core.Standard, tc.fen)
		score := core.ScoreOf(&p)
		white, black := score[core.White], score[core.Black]
		if white.Total().String() != tc.white || black.Total().String() != tc.black {
			t.Errorf("%s: %v and %v, want %s and %s", tc.name, white.Total(), black.Total(), tc.white, tc.black)
		}
		var doubled []string
		for square := range (white.Doubled | black.Doubled).All() {
			doubled = append(doubled, square.String())
		}
		if got := strings.Join(doubled, " "); got != tc.doubled {
			t.Errorf("%s: doubled = %q, want %q", tc.name, got, tc.doubled)
		}
	}
}

func TestTheTallyShowsHowPointsAddUp(t *testing.T) {
	score, err := played(t, core.KingCapture, startFEN, "e2e4 d7d5 e4d5").Points()
	want := [board.King]int{board.Pawn: 6, board.Knight: 2, board.Bishop: 2, board.Rook: 2, board.Queen: 1}
	if white := score[core.White]; err != nil || white.Counts != want || white.Doubled.Count() != 2 || white.Total() != 37 {
		t.Errorf("White's tally = %+v, %v", white, err)
	}
}
