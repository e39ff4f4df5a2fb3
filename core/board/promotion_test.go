package board_test

import (
	"testing"

	"rookery/core/board"
)

func TestPromotionGivesThePieceThatWasPicked(t *testing.T) {
	const white, black = "1n6/P7/8/7k/8/8/8/4K3 w", "4k3/8/8/8/7K/8/p7/8 b"
	for _, rules := range board.AllRules() {
		for _, tc := range []struct{ fen, move, want string }{
			{white, "a7a8q", "Qn6/8/8/7k/8/8/8/4K3 b - - 0 1"},
			{white, "a7a8r", "Rn6/8/8/7k/8/8/8/4K3 b - - 0 1"},
			{white, "a7b8b", "1B6/8/8/7k/8/8/8/4K3 b - - 0 1"},
			{white, "a7b8N", "1N6/8/8/7k/8/8/8/4K3 b - - 0 1"},
			{black, "a2a1q", "4k3/8/8/8/7K/8/8/q7 w - - 0 2"},
		} {
			assertFEN(t, position(t, rules, tc.fen, tc.move), tc.want)
		}
	}
}

func TestAPawnBecomesNeitherKingNorPawn(t *testing.T) {
	p := position(t, board.Standard, "7k/P7/8/8/8/8/8/7K")
	for _, kind := range []board.Kind{board.King, board.Pawn, board.King + 4} {
		_, err := p.Resolve(board.Request{From: square("a7"), To: square("a8"), Promotion: kind})
		assertError(t, err, &board.PromotionMissingError{From: board.At(0, 6), To: board.At(0, 7)})
	}
	_, err := board.ParseRequest("a7a8k")
	assertError(t, err, &board.NotationError{Text: "a7a8k", Problem: board.Unreadable})
}

func TestAnIllegalPromotionIsRefusedBeforeItsPieceIsAskedFor(t *testing.T) {
	assertRefused(t, position(t, board.Standard, "7k/KP5r/8/8/8/8/8/8"), "b7b8",
		&board.KingAttackedError{Attacker: placed(board.Black, board.Rook, "h7")})
}

func TestAPromotionChecksOnlyAsTheNewPieceDoes(t *testing.T) {
	const onRank, onDiagonal, aLeapAway = "7k/2P5/8/8/8/8/8/K7", "8/2P5/4k3/8/8/8/8/K7", "8/2P1k3/8/8/8/8/8/K7"
	for fen, checking := range map[string]map[string]bool{
		onRank: {"q": true, "r": true}, onDiagonal: {"q": true, "b": true}, aLeapAway: {"n": true},
	} {
		for _, piece := range []string{"q", "r", "b", "n"} {
			if got := position(t, board.Standard, fen, "c7c8"+piece).KingAttacked(board.Black); got != checking[piece] {
				t.Errorf("%s: c7c8%s checks = %v", fen, piece, got)
			}
		}
	}
}
