package record_test

import (
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
)

func TestThreefoldRepetitionComesOnTheLastMoveAndNoSooner(t *testing.T) {
	const rooksDance, kingsDance = "Rg1 Rg8 Rh1 Rh8 ", "Kd1 Kb8 Ke1 Ka8 "
	for _, tc := range []struct{ name, fen, moves string }{
		{"the start counts", startFEN, knightsDance + knightsDance},
		{"by different routes", startFEN, knightsDance + "Nc3 Nc6 Nb1 Nb8"},
		{"castling rights must be equal", "4k2r/8/8/8/8/8/8/4K2R w Kk", rooksDance + rooksDance + "Rg1 Rg8"},
		{"legal en passant sets a position apart", "k7/3p4/8/4P3/8/8/8/4K3 b", "d5 " + kingsDance + kingsDance + "Kd1"},
		{"illegal en passant does not", "k3r3/3p4/8/4P3/8/8/8/4K3 b", "d5 " + kingsDance + kingsDance},
		{"the same side must be to move", "k7/p7/8/8/8/8/8/4K3 w", "Kd1 Kb8 Kd2 Ka8 Ke1 Kb8 Kd1 Ka8 Ke1 Kb8 Kd1 Ka8 Ke1"},
	} {
		for _, rules := range []board.Rules{board.Standard, board.Chess960} {
			t.Run(tc.name+"/"+rules.String(), func(t *testing.T) {
				game := chesstest.Game(t, rules, tc.fen, tc.moves)
				for ply := range game.Len() {
					if got := game.UpTo(ply).OutcomeByRules(); got.Decided() {
						t.Errorf("ply %d: %+v", ply, got)
					}
				}
				if got := game.OutcomeByRules(); got != (record.Outcome{Reason: record.Repetition}) {
					t.Errorf("outcome = %+v", got)
				}
			})
		}
	}
}
