package board_test

import (
	"testing"

	"rookery/core/board"
)

// Both the b-pawn and the bishop can take on c3, and both can go to b4.
const pawnOrBishopFEN = "4k3/8/8/B7/8/2n5/1P6/7K"

type reading struct{ fen, text, want string }

func assertReadings(t *testing.T, parse func(*board.Position, string) (board.Move, error), readings []reading) {
	t.Helper()
	for _, tc := range readings {
		p := position(t, board.Standard, tc.fen)
		if m, err := parse(p, tc.text); err != nil || p.UCI(m) != tc.want {
			t.Errorf("%q = %s, %v, want %s", tc.text, p.UCI(m), err, tc.want)
		}
	}
}

func TestParseSANTakesCommonVariants(t *testing.T) {
	const promoting = "7k/4P3/8/8/8/8/8/K7"
	assertReadings(t, (*board.Position).ParseSAN, []reading{
		{startFEN, "e2e4", "e2e4"}, {startFEN, "e2-e4", "e2e4"}, {startFEN, "Pe4", "e2e4"},
		{startFEN, "Ng1-f3", "g1f3"}, {startFEN, "Ngf3", "g1f3"}, {startFEN, "g1f3", "g1f3"},
		{startFEN, "Nf3+!?", "g1f3"}, {kiwipeteFEN, "de6", "d5e6"}, {kiwipeteFEN, "B:a6", "e2a6"},
		{castlingFEN, "0-0", "e1g1"}, {castlingFEN, "0-0-0", "e1c1"},
		{promoting, "e8Q", "e7e8q"}, {promoting, "e8=n", "e7e8n"}, {promoting, "e7e8b", "e7e8b"},
		{pawnOrBishopFEN, "bxc3", "b2c3"}, {pawnOrBishopFEN, "Bxc3", "a5c3"},
	})
}

func TestParseSANSaysWhyNot(t *testing.T) {
	for _, tc := range []struct {
		rules     board.Rules
		fen, text string
		problem   board.NotationProblem
		want      error
	}{
		{fen: startFEN, text: "", problem: board.Unreadable},
		{fen: startFEN, text: "hello", problem: board.Unreadable},
		{fen: startFEN, text: "e9", problem: board.Unreadable},
		{fen: startFEN, text: "nf3", problem: board.Unreadable},
		{fen: startFEN, text: "exe4", problem: board.Unreadable},
		{fen: startFEN, text: "Nd4", problem: board.NoSuchMove},
		{fen: twinKnightsFEN, text: "Qd4", problem: board.NoSuchMove},
		{fen: twinKnightsFEN, text: "Nd2", problem: board.Ambiguous},
		{fen: pinnedTwinFEN, text: "Ne2", problem: board.Ambiguous},
		{fen: startFEN, text: "e5", want: &board.MovementError{Kind: board.Pawn}},
		{fen: startFEN, text: "Bc4", want: &board.PathBlockedError{Blocker: placed(board.White, board.Pawn, "e2")}},
		{fen: "7k/4P3/8/8/8/8/8/K7", text: "e8", want: &board.PromotionMissingError{From: board.At(4, 6), To: board.At(4, 7)}},
		{fen: castlingFEN, text: "O-O", want: &board.StandardOnlyError{Castling: true}},
		{
			rules: board.Standard, fen: pinnedTwinFEN, text: "Nd5",
			want: &board.KingAttackedError{Attacker: placed(board.Black, board.Bishop, "a5")},
		},
	} {
		t.Run(tc.text, func(t *testing.T) {
			if tc.want == nil {
				tc.want = &board.NotationError{Text: tc.text, Problem: tc.problem}
			}
			_, err := position(t, tc.rules, tc.fen).ParseSAN(tc.text)
			assertError(t, err, tc.want)
		})
	}
}

func TestParseTypedIgnoresCaseAndSpaces(t *testing.T) {
	assertReadings(t, (*board.Position).ParseTyped, []reading{
		{startFEN, "E4", "e2e4"}, {startFEN, " e2 e4 ", "e2e4"}, {startFEN, "nf3", "g1f3"},
		{startFEN, "NF3", "g1f3"}, {startFEN, "B4", "b2b4"}, {startFEN, "B1C3", "b1c3"},
		{castlingFEN, "o-o", "e1g1"}, {castlingFEN, "ooo", "e1c1"}, {castlingFEN, "00", "e1g1"},
		{"7k/4P3/8/8/8/8/8/K7", "E7 E8 Q", "e7e8q"},
		{pawnOrBishopFEN, "bxc3", "b2c3"}, {pawnOrBishopFEN, "Bxc3", "a5c3"},
		{pawnOrBishopFEN, "bc7", "a5c7"}, {pawnOrBishopFEN, "b4", "b2b4"}, {pawnOrBishopFEN, "bb4", "a5b4"},
	})
}

func TestParseTypedSaysWhyNot(t *testing.T) {
	for text, want := range map[string]error{
		" ":       &board.NotationError{Text: " ", Problem: board.Unreadable},
		" hello ": &board.NotationError{Text: "hello", Problem: board.Unreadable},
		"nd4":     &board.NotationError{Text: "nd4", Problem: board.NoSuchMove},
		"Bb4":     &board.NotationError{Text: "Bb4", Problem: board.NoSuchMove},
		"e2 e9":   &board.SquareError{Text: "e9", BadRank: true},
		"i2i4":    &board.SquareError{Text: "i2", BadFile: true},
		"e7e5":    &board.WrongSideError{Placed: placed(board.Black, board.Pawn, "e7")},
		"oo":      &board.CastlingError{Reason: board.PieceInTheWay, Square: square("f1")},
	} {
		t.Run(text, func(t *testing.T) {
			_, err := position(t, board.Standard, startFEN).ParseTyped(text)
			assertError(t, err, want)
		})
	}
}
