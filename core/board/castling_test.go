package board_test

import (
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
)

func TestCastling(t *testing.T) {
	const standard, shuffled = board.Standard, board.Chess960
	for _, tc := range []struct {
		name                      string
		rules                     board.Rules
		fen, move, san, uci, want string
	}{
		{"two steps, short", standard, castlingFEN, "e1g1", "O-O", "e1g1", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1"},
		{"two steps, long", standard, castlingFEN, "e1c1", "O-O-O", "e1c1", "r3k2r/8/8/8/8/8/8/2KR3R b kq - 1 1"},
		{"onto the rook, short", standard, castlingFEN, "e1h1", "O-O", "e1g1", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1"},
		{"onto the rook, long", standard, "r3k3/8/8/8/8/8/8/4K3 b q", "e8a8", "O-O-O", "e8c8", "2kr4/8/8/8/8/8/8/4K3 w - - 1 2"},
		{"the rook may be attacked", standard, "4k2r/8/8/8/8/8/8/4K2R w K", "e1g1", "O-O", "e1g1", "4k2r/8/8/8/8/8/8/5RK1 b - - 1 1"},
		{"the rook may cross an attack", standard, "1r2k3/8/8/8/8/8/8/R3K3 w Q", "e1c1", "O-O-O", "e1c1", "1r2k3/8/8/8/8/8/8/2KR4 b - - 1 1"},
		{"the half-move count runs on", standard, "4k3/8/8/8/8/8/8/4K2R w K - 41 60", "e1g1", "O-O", "e1g1", "4k3/8/8/8/8/8/8/5RK1 b - - 42 60"},
		{"giving check", standard, "5k2/8/8/8/8/8/8/4K2R w K", "e1g1", "O-O+", "e1g1", "5k2/8/8/8/8/8/8/5RK1 b - - 1 1"},
		{"giving mate", standard, "2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q", "e1c1", "O-O-O#", "e1c1", "2rkr3/2p1p3/8/8/8/8/8/2KR4 b - - 1 1"},
		{"the usual places", shuffled, castlingFEN, "e1h1", "O-O", "e1h1", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1"},
		{"the king stays", shuffled, "k7/8/8/8/8/8/8/6KR w K", "g1h1", "O-O", "g1h1", "k7/8/8/8/8/8/8/5RK1 b - - 1 1"},
		{"the rook stays", shuffled, "k7/8/8/8/8/8/8/3RK3 w Q", "e1d1", "O-O-O", "e1d1", "k7/8/8/8/8/8/8/2KR4 b - - 1 1"},
		{"they swap", shuffled, "k7/8/8/8/8/8/8/5KR1 w K", "f1g1", "O-O", "f1g1", "k7/8/8/8/8/8/8/5RK1 b - - 1 1"},
		{"long castling to the right", shuffled, "7k/8/8/8/8/8/8/RK6 w Q", "b1a1", "O-O-O", "b1a1", "7k/8/8/8/8/8/8/2KR4 b - - 1 1"},
		{"across the board", shuffled, "k7/8/8/8/8/8/8/1KR5 w K", "b1c1", "O-O", "b1c1", "k7/8/8/8/8/8/8/5RK1 b - - 1 1"},
		{"with the inner rook", shuffled, "k7/8/8/8/8/8/8/2K1R2R w E", "c1e1", "O-O", "c1e1", "k7/8/8/8/8/8/8/5RKR b - - 1 1"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := position(t, tc.rules, tc.fen)
			m := legalMove(t, p, tc.move)
			if !m.IsCastling() || p.Captured(m) != board.NoPiece || !slices.Contains(p.AppendMoves(nil), m) {
				t.Errorf("%v is not a generated castling move", m.Request())
			}
			if p.SAN(m) != tc.san || p.UCI(m) != tc.uci {
				t.Errorf("written %s and %s, want %s and %s", p.SAN(m), p.UCI(m), tc.san, tc.uci)
			}
			assertFEN(t, position(t, tc.rules, tc.fen, tc.move), tc.want)
		})
	}
}

func TestCastlingRefused(t *testing.T) {
	because := func(reason board.CastlingReason, at string) error {
		return &board.CastlingError{Reason: reason, Square: square(at)}
	}
	lost := &board.CastlingError{Reason: board.RightLost, Square: board.NoSquare}
	for _, tc := range []struct {
		name      string
		rules     board.Rules
		fen, move string
		want      error
	}{
		{"no right", board.Standard, "4k3/8/8/8/8/8/8/R3K2R w Q", "e1g1", lost},
		{"no rook", board.Standard, "4k3/8/8/8/8/8/8/4K3 w KQ", "e1c1", lost},
		{"in the king's way", board.Standard, startFEN, "e1g1", because(board.PieceInTheWay, "f1")},
		{"in the rook's way", board.Standard, "4k3/8/8/8/8/8/8/RN2K3 w Q", "e1c1", because(board.PieceInTheWay, "b1")},
		{"out of check", board.Standard, "k3r3/8/8/8/8/8/8/4K2R w K", "e1g1", because(board.KingInCheck, "e1")},
		{"through check", board.Standard, "k4r2/8/8/8/8/8/8/4K2R w K", "e1g1", because(board.SquareAttacked, "f1")},
		{"into check", board.Standard, "k5r1/8/8/8/8/8/8/4K2R w K", "e1h1", because(board.SquareAttacked, "g1")},
		{"the rook was the shield", board.Chess960, "7k/8/8/8/8/8/8/rRK5 w Q", "c1b1", because(board.SquareAttacked, "c1")},
		{"the other rook is in the way", board.Chess960, "7k/8/8/8/8/8/8/RK1R4 w KQ", "b1a1", because(board.PieceInTheWay, "d1")},
		{"with the rook that has no right", board.Chess960, "k7/8/8/8/8/8/8/2K1R2R w E", "c1h1", lost},
		{"two steps in Chess960", board.Chess960, castlingFEN, "e1g1", &board.MovementError{Kind: board.King, Rules: board.Chess960}},
		{"two steps under King capture", board.KingCapture, castlingFEN, "e1g1", &board.StandardOnlyError{Castling: true}},
		{"onto the rook under King capture", board.KingCapture, castlingFEN, "e1a1", &board.StandardOnlyError{Castling: true}},
	} {
		t.Run(tc.name, func(t *testing.T) { assertRefused(t, position(t, tc.rules, tc.fen), tc.move, tc.want) })
	}
}

func TestCastlingRightsAreLostForGood(t *testing.T) {
	for moves, want := range map[string]string{
		"e1e2 e8e7 e2e1 e7e8": "-",
		"e1e2":                "kq",
		"h1h2 a8a7 h2h1 a7a8": "Qk",
		"a1a8":                "Kk",
	} {
		if got := strings.Fields(position(t, board.Standard, castlingFEN, moves).FEN())[2]; got != want {
			t.Errorf("after %s the rights are %s, want %s", moves, got, want)
		}
	}
}

func TestCastlingTargets(t *testing.T) {
	const steps = "d1 d2 e2 f2 f1 "
	for rules, want := range map[board.Rules]string{
		board.KingCapture: steps, board.Standard: steps + "a1 c1 g1 h1", board.Chess960: steps + "a1 h1",
	} {
		if got := position(t, rules, castlingFEN).Targets(square("e1")); got != squares(want) {
			t.Errorf("%v: targets = %v, want %s", rules, slices.Collect(got.All()), want)
		}
	}
}
