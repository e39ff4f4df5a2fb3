package board_test

import (
	"slices"
	"testing"

	"rookery/core/board"
)

func TestMovementInEveryRuleSet(t *testing.T) {
	const (
		lines     = "d1 d2 d3 d5 d6 d7 d8 a4 b4 c4 e4 f4 g4 h4 "
		diagonals = "a1 b2 c3 e5 f6 g7 h8 a7 b6 c5 e3 f2 g1 "
	)
	for _, tc := range []struct{ name, fen, from, want string }{
		{"king", "k7/8/8/8/3K4/8/8/8", "d4", "c3 c4 c5 d3 d5 e3 e4 e5"},
		{"king in a corner", "k7/8/8/8/8/8/8/7K", "h1", "g1 g2 h2"},
		{"rook", "k7/8/8/8/3R4/8/8/7K", "d4", lines},
		{"bishop", "k7/8/8/8/3B4/8/8/7K", "d4", diagonals},
		{"queen", "k7/8/8/8/3Q4/8/8/7K", "d4", lines + diagonals},
		{"rook stops on an enemy and before a friend", "k7/8/3p4/8/1P1Rp3/3P4/8/7K", "d4", "c4 e4 d5 d6"},
		{"bishop stops on an enemy and before a friend", "k7/8/5p2/2P5/3B4/2p5/5P2/7K", "d4", "c3 e3 e5 f6"},
		{"knight", "k7/8/8/8/3N4/8/8/7K", "d4", "b3 b5 c2 c6 e2 e6 f3 f5"},
		{"knight in a corner", "k7/8/8/8/8/8/8/N6K", "a1", "b3 c2"},
		{"knight jumps", startFEN, "g1", "f3 h3"},
		{"queen does not jump", startFEN, "d1", ""},
		{"white pawn at home", startFEN, "e2", "e3 e4"},
		{"black pawn at home", "k7/4p3/8/8/8/8/8/7K b", "e7", "e6 e5"},
		{"pawn that has moved", "k7/8/8/8/8/4P3/8/7K", "e3", "e4"},
		{"pawn does not jump", "k7/8/8/8/8/4n3/4P3/7K", "e2", ""},
		{"pawn does not capture ahead", "k7/8/8/8/4n3/8/4P3/7K", "e2", "e3"},
		{"white pawn captures forwards only", "k7/8/8/3p1p2/3pPp2/3p1p2/8/7K", "e4", "d5 e5 f5"},
		{"black pawn captures forwards only", "k7/8/3P1P2/3PpP2/3P1P2/8/8/7K b", "e5", "d4 e4 f4"},
		{"pawn does not wrap round the edge", "k7/8/7p/7p/P6p/8/8/7K", "a4", "a5"},
		{"the waiting side", startFEN, "e7", ""},
	} {
		for _, rules := range board.AllRules() {
			t.Run(tc.name+"/"+rules.String(), func(t *testing.T) {
				if got := position(t, rules, tc.fen).Targets(square(tc.from)); got != squares(tc.want) {
					t.Errorf("targets = %v, want %s", slices.Collect(got.All()), tc.want)
				}
			})
		}
	}
}

func TestMovingOntoAnEnemyRemovesIt(t *testing.T) {
	for _, rules := range board.AllRules() {
		const fen = "k7/8/3n4/8/3R4/8/8/7K w - - 7 20"
		p := position(t, rules, fen)
		if got := p.Captured(legalMove(t, p, "d4d6")); got != board.NewPiece(board.Black, board.Knight) {
			t.Errorf("%v: captured %v", rules, got)
		}
		assertFEN(t, position(t, rules, fen, "d4d6"), "k7/8/3R4/8/8/8/8/7K b - - 0 20")
		assertFEN(t, position(t, rules, fen, "d4d5"), "k7/8/3n4/3R4/8/8/8/7K b - - 8 20")
	}
}
