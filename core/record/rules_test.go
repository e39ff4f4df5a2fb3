package record_test

import (
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
)

func TestOutcomeByRulesUnderStandardAndChess960(t *testing.T) {
	const nearFifty = "6k1/5ppp/8/8/8/8/n6P/1R2K2R w K - 99 80"
	for _, tc := range []struct {
		name, fen, moves string
		reason           record.Reason
		winner           record.Winner
	}{
		{"running", startFEN, "e4", record.Undecided, record.Nobody},
		{"check", startFEN, "e4 f5 Qh5+", record.Undecided, record.Nobody},
		{"Black mates", startFEN, "f3 e5 g4 Qh4#", record.Checkmate, record.BlackWins},
		{"castling mates", "2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q", "O-O-O#", record.Checkmate, record.WhiteWins},
		{"stalemate", "k7/8/8/2Q5/8/8/8/K7", "Qb6", record.Stalemate, record.Nobody},
		{"99 plies", nearFifty, "", record.Undecided, record.Nobody},
		{"100 plies", nearFifty, "Rb2", record.FiftyMoves, record.Nobody},
		{"castling does not reset the count", nearFifty, "O-O", record.FiftyMoves, record.Nobody},
		{"a pawn move resets it", nearFifty, "h3", record.Undecided, record.Nobody},
		{"a capture resets it", "6k1/8/8/8/8/8/n7/R3K3 w - - 99 80", "Rxa2", record.Undecided, record.Nobody},
		{"mate outranks 50 moves", nearFifty, "Rb8#", record.Checkmate, record.WhiteWins},
		{"bare kings", "k7/8/8/8/8/8/1r6/K7", "Kxb2", record.InsufficientMaterial, record.Nobody},
		{"under-promotion to a lone knight", "7k/P7/8/8/8/8/8/K7", "a8=N", record.InsufficientMaterial, record.Nobody},
		{"bishops on one colour", "4kb2/8/8/8/8/8/8/2B1K3", "", record.InsufficientMaterial, record.Nobody},
		{"bishops on both colours", "2b1k3/8/8/8/8/8/8/2B1K3", "", record.Undecided, record.Nobody},
		{"two knights", "4k3/8/8/8/8/8/8/1N2K1N1", "", record.Undecided, record.Nobody},
	} {
		for _, rules := range []board.Rules{board.Standard, board.Chess960} {
			want := record.Outcome{Reason: tc.reason, Winner: tc.winner}
			if got := chesstest.Game(t, rules, tc.fen, tc.moves).OutcomeByRules(); got != want {
				t.Errorf("%s, %v: %+v, want %+v", tc.name, rules, got, want)
			}
		}
	}
}

func TestOutcomeAndClaimableDrawUnderKingCapture(t *testing.T) {
	for _, tc := range []struct {
		name, fen, moves string
		want             record.Outcome
		claimable        record.Reason
	}{
		{
			name: "White captures the king", fen: startFEN, moves: "e4 f5 Qh5 a6 Qxe8",
			want: record.Outcome{Reason: record.KingCaptured, Winner: record.WhiteWins},
		},
		{
			name: "Black captures the king", fen: startFEN, moves: "f3 e5 g4 Qh4 a3 Qxe1",
			want: record.Outcome{Reason: record.KingCaptured, Winner: record.BlackWins},
		},
		{
			name: "no move at all", fen: "7k/8/8/p7/8/Pp1p4/RP1P4/KRB5 b", moves: "a4",
			want: record.Outcome{Reason: record.NoMoves},
		},
		{name: "checkmate ends nothing", fen: startFEN, moves: "f3 e5 g4 Qh4"},
		{name: "stalemate ends nothing", fen: "k7/8/8/2Q5/8/8/8/K7", moves: "Qb6"},
		{name: "a lone knight is enough", fen: "4k3/8/8/8/8/8/8/1N2K3"},
		{name: "repetition", fen: startFEN, moves: knightsDance + knightsDance, claimable: record.Repetition},
		{name: "50 moves", fen: "k7/8/8/8/8/8/8/1R2K3 w - - 99 80", moves: "Rb2", claimable: record.FiftyMoves},
		{name: "bare kings", fen: "k7/8/8/8/8/8/1r6/K7", moves: "Kxb2", claimable: record.InsufficientMaterial},
		{
			name: "a capture that leaves two pieces is no ground for a draw", fen: "k7/8/8/8/8/8/8/R3K3", moves: "Rxa8",
			want: record.Outcome{Reason: record.KingCaptured, Winner: record.WhiteWins},
		},
	} {
		game := chesstest.Game(t, board.KingCapture, tc.fen, tc.moves)
		if game.OutcomeByRules() != tc.want || game.ClaimableDraw() != tc.claimable {
			t.Errorf("%s: %+v and claimable draw %q, want %+v and %q", tc.name, game.OutcomeByRules(), game.ClaimableDraw(), tc.want, tc.claimable)
		}
	}
}
