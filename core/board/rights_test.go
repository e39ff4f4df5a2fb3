package board_test

import (
	"testing"

	"rookery/core/board"
)

func describe(t *testing.T, rules board.Rules, fen string) board.Setup {
	t.Helper()
	setup, err := board.ParseSetup(rules, fen)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// eachWing visits the four rights in a FEN's order, with their letters.
func eachWing(visit func(letter string, side board.Color, kingside bool)) {
	visit("K", board.White, true)
	visit("Q", board.White, false)
	visit("k", board.Black, true)
	visit("q", board.Black, false)
}

func rightsOf(setup board.Setup) (letters string) {
	eachWing(func(letter string, side board.Color, kingside bool) {
		if setup.MayCastle(side, kingside) {
			letters += letter
		}
	})
	return letters
}

func TestOnlyRightsThatCanExistAreGranted(t *testing.T) {
	for name, c := range map[string]struct {
		rules           board.Rules
		placement, want string
	}{
		"all at home":           {board.Standard, "r3k2r/8/8/8/8/8/8/R3K2R", "KQkq"},
		"king capture":          {board.KingCapture, "r3k2r/8/8/8/8/8/8/R3K2R", ""},
		"rooks missing":         {board.Standard, "r3k3/8/8/8/8/8/8/4K2R", "Kq"},
		"the other side's rook": {board.Standard, "4k3/8/8/8/8/8/8/4K2r", ""},
		"no king at home":       {board.Standard, "r6r/8/8/8/8/8/4K3/R6R", ""},
		"shuffled, in Standard": {board.Standard, "1r2k1r1/8/8/8/8/8/8/R2K3R", ""},
		"shuffled, in Chess960": {board.Chess960, "1r2k1r1/8/8/8/8/8/8/R2K3R", "KQkq"},
	} {
		setup := describe(t, c.rules, c.placement+" w - - 0 1")
		eachWing(func(_ string, side board.Color, kingside bool) { setup.SetCastling(side, kingside, true) })
		if got := rightsOf(setup); got != c.want {
			t.Errorf("%s: rights %q, want %q", name, got, c.want)
		}
	}
}

func TestTakingOneRightLeavesTheOthers(t *testing.T) {
	want := map[string]string{"K": "Qkq", "Q": "Kkq", "k": "KQq", "q": "KQk"}
	eachWing(func(letter string, side board.Color, kingside bool) {
		setup := describe(t, board.Standard, startFEN)
		setup.SetCastling(side, kingside, false)
		if rightsOf(setup) != want[letter] {
			t.Errorf("without %s the rights are %q", letter, rightsOf(setup))
		}
	})
}

func TestAGrantedRightMovesToTheOutermostRook(t *testing.T) {
	setup := describe(t, board.Chess960, "4k3/8/8/8/8/8/8/1K2R1R1 w E - 0 1")
	setup.SetCastling(board.White, true, true)
	if setup.Castling != board.At(6, 0).Bit() {
		t.Errorf("castling rooks %x, want g1 alone", setup.Castling)
	}
}
