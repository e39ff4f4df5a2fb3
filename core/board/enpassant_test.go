package board_test

import (
	"slices"
	"testing"

	"rookery/core/board"
)

const enPassantFEN = "4k3/3p4/8/4P3/8/8/8/4K3 b"

func TestEnPassant(t *testing.T) {
	for _, tc := range []struct{ name, fen, advance, capture, san, want string }{
		{"by White", enPassantFEN, "d7d5", "e5d6", "exd6", "4k3/8/3P4/8/8/8/8/4K3 b - - 0 2"},
		{"by Black", "4k3/8/8/8/1p6/8/P7/4K3 w", "a2a4", "b4a3", "bxa3", "4k3/8/8/8/8/p7/8/4K3 w - - 0 2"},
		{"of a pawn that checks", "4k3/3p4/8/4P3/4K3/8/8/8 b", "d7d5", "e5d6", "exd6", "4k3/8/3P4/8/4K3/8/8/8 b - - 0 2"},
		{"along a pin", "1b2k3/3p4/8/4P3/8/6K1/8/8 b", "d7d5", "e5d6", "exd6", "1b2k3/8/3P4/8/8/6K1/8/8 b - - 0 2"},
		{"uncovering check", "8/3p4/8/k3P2R/8/8/8/4K3 b", "d7d5", "e5d6", "exd6+", "8/8/3P4/k6R/8/8/8/4K3 b - - 0 2"},
	} {
		for _, rules := range []board.Rules{board.Standard, board.Chess960} {
			t.Run(tc.name+"/"+rules.String(), func(t *testing.T) {
				p := position(t, rules, tc.fen, tc.advance)
				m := legalMove(t, p, tc.capture)
				if !m.IsEnPassant() || p.Captured(m).Kind() != board.Pawn || !slices.Contains(p.AppendMoves(nil), m) {
					t.Errorf("%s is not a generated en passant capture", tc.capture)
				}
				if got := p.SAN(m); got != tc.san {
					t.Errorf("SAN = %s, want %s", got, tc.san)
				}
				assertFEN(t, position(t, rules, tc.fen, tc.advance, tc.capture), tc.want)
			})
		}
	}
}

func TestEnPassantRefused(t *testing.T) {
	nothing := &board.NothingToCaptureError{Square: square("d6")}
	exposes := func(k board.Kind, at string) error {
		return &board.KingAttackedError{Attacker: placed(board.Black, k, at)}
	}
	for _, tc := range []struct {
		name       string
		rules      board.Rules
		fen, moves string
		want       error
	}{
		{"a move late", board.Standard, enPassantFEN, "d7d5 e1e2 e8e7", nothing},
		{"after two single steps", board.Standard, enPassantFEN, "d7d6 e1e2 d6d5", nothing},
		{"pinned on the file", board.Standard, "k3r3/3p4/8/4P3/8/8/8/4K3 b", "d7d5", exposes(board.Rook, "e8")},
		{"both pawns leave the rank", board.Standard, "k7/3p4/8/r3P2K/8/8/8/8 b", "d7d5", exposes(board.Rook, "a5")},
		{"in an uncovered check", board.Standard, "k1b5/3p4/8/4P3/8/7K/8/8 b", "d7d5", exposes(board.Bishop, "c8")},
		{"under King capture", board.KingCapture, enPassantFEN, "d7d5", &board.StandardOnlyError{}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := position(t, tc.rules, tc.fen, tc.moves)
			assertRefused(t, p, "e5d6", tc.want)
			if got := p.Setup().EnPassant; got != board.NoSquare {
				t.Errorf("the position keeps %v as its en passant square", got)
			}
		})
	}
}
