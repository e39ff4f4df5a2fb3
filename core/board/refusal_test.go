package board_test

import (
	"testing"

	"rookery/core/board"
)

func TestRefusalsInEveryRuleSet(t *testing.T) {
	const (
		white, black = board.White, board.Black
		crowded      = "k7/3n4/3p4/8/3Q4/8/8/7K"
		promoting    = "7k/P7/8/8/8/8/8/7K"
	)
	for _, rules := range board.AllRules() {
		shape := func(k board.Kind) error { return &board.MovementError{Kind: k, Rules: rules} }
		for _, tc := range []struct {
			name, fen, move string
			want            error
			message         string
		}{
			{"no piece", startFEN, "e4e5", &board.NoPieceError{Square: square("e4")}, "no piece on e4"},
			{"other side", startFEN, "e7e5", &board.WrongSideError{Placed: placed(black, board.Pawn, "e7")}, "the black pawn on e7 is the other side's"},
			{"same square", startFEN, "e2e2", &board.SameSquareError{Square: square("e2")}, "the piece is already on e2"},
			{"own piece", startFEN, "g1e2", &board.OwnPieceError{Placed: placed(white, board.Pawn, "e2")}, "own pawn on e2"},
			{"king too far", startFEN, "e1e3", shape(board.King), "a king does not move so"},
			{"queen like a knight", startFEN, "d1e3", shape(board.Queen), "a queen does not move so"},
			{"rook diagonally", startFEN, "a1c3", shape(board.Rook), "a rook does not move so"},
			{"bishop straight", startFEN, "c1c3", shape(board.Bishop), "a bishop does not move so"},
			{"knight straight", startFEN, "b1b3", shape(board.Knight), "a knight does not move so"},
			{"pawn three squares", startFEN, "b2b5", shape(board.Pawn), "a pawn does not move so"},
			{"pawn two squares later on", "k7/8/8/8/8/4P3/8/7K", "e3e5", shape(board.Pawn), "a pawn does not move so"},
			{"pawn backwards", "k7/8/8/8/8/4P3/8/7K", "e3e2", shape(board.Pawn), "a pawn does not move so"},
			{"pawn sideways", "k7/8/8/8/8/4P3/8/7K", "e3d3", shape(board.Pawn), "a pawn does not move so"},
			{"nearest blocker going up", crowded, "d4d8", &board.PathBlockedError{Blocker: placed(black, board.Pawn, "d6")}, "path blocked on d6"},
			{"nearest blocker going down", startFEN[:44] + "b", "a8a1", &board.PathBlockedError{Blocker: placed(black, board.Pawn, "a7")}, "path blocked on a7"},
			{"diagonal blocked", startFEN, "f1c4", &board.PathBlockedError{Blocker: placed(white, board.Pawn, "e2")}, "path blocked on e2"},
			{"pawn onto a piece", "k7/8/8/8/4n3/8/4P3/7K", "e2e4", &board.PawnBlockedError{Blocker: placed(black, board.Knight, "e4")}, "pawn blocked on e4"},
			{"pawn over a piece", "k7/8/8/8/8/4N3/4P3/7K", "e2e4", &board.PawnBlockedError{Blocker: placed(white, board.Knight, "e3")}, "pawn blocked on e3"},
			{"nothing to capture", startFEN, "e2d3", &board.NothingToCaptureError{Square: square("d3")}, "the pawn has nothing to capture on d3"},
			{"promotion missing", promoting, "a7a8", &board.PromotionMissingError{From: board.At(0, 6), To: board.At(0, 7)}, "promotion piece missing"},
			{"promotion too early", startFEN, "e2e4q", &board.NoPromotionError{}, "only a pawn reaching the last rank promotes"},
		} {
			t.Run(tc.name+"/"+rules.String(), func(t *testing.T) {
				assertRefused(t, position(t, rules, tc.fen), tc.move, tc.want)
				if got := tc.want.Error(); got != tc.message {
					t.Errorf("message = %q, want %q", got, tc.message)
				}
			})
		}
	}
}
