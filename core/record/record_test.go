package record_test

import (
	"errors"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
)

func TestRecordKeepsEveryMoveAndPosition(t *testing.T) {
	game := chesstest.Game(t, board.Standard, startFEN, "e4 d5 exd5")
	if got := notation(game); got != "e4 d5 exd5" || game.Len() != 3 || game.Rules() != board.Standard {
		t.Errorf("%v game of %d plies: %s", game.Rules(), game.Len(), got)
	}
	const last = "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2"
	for ply, want := range map[record.Ply]string{
		-1: startFEN, 0: startFEN, 3: last, 4: last,
		1: "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
	} {
		if got := game.Position(ply).FEN(); got != want {
			t.Errorf("ply %d = %q, want %q", ply, got, want)
		}
		if got := game.UpTo(ply).Current().FEN(); got != want {
			t.Errorf("up to ply %d = %q, want %q", ply, got, want)
		}
	}
	entry, ok := game.Entry(3)
	want := record.Entry{Move: entry.Move, SAN: "exd5", Mover: board.White, Number: 2, Captured: board.NewPiece(board.Black, board.Pawn)}
	if !ok || entry != want || entry.Move.Request().String() != "e4d5" {
		t.Errorf("entry 3 = %+v, %v", entry, ok)
	}
	for _, ply := range []record.Ply{0, 4} {
		if entry, ok := game.Entry(ply); ok {
			t.Errorf("entry %d = %+v", ply, entry)
		}
	}
}

func TestBranchesLeaveEachOtherAlone(t *testing.T) {
	trunk := chesstest.Game(t, board.Standard, startFEN, "e4 e5 Nf3")
	one, other, earlier := chesstest.Continued(t, trunk, "Nc6"), chesstest.Continued(t, trunk, "d6"), chesstest.Continued(t, trunk.UpTo(1), "c5")
	for want, game := range map[string]record.Record{
		"e4 e5 Nf3": trunk, "e4 e5 Nf3 Nc6": one, "e4 e5 Nf3 d6": other, "e4 c5": earlier,
	} {
		if got := notation(game); got != want {
			t.Errorf("moves = %s, want %s", got, want)
		}
	}
}

func TestARecordedGamePlaysOnPastADraw(t *testing.T) {
	for _, tc := range []struct {
		fen, moves string
		drawnAt    record.Ply
		reason     record.Reason
	}{
		{startFEN, strings.Repeat(knightsDance, 3) + "e4", 8, record.Repetition},
		{"4k3/p7/8/8/8/8/8/R3K3 w - - 99 80", "Kd1 Kd8 Rxa7", 1, record.FiftyMoves},
	} {
		game := chesstest.Game(t, board.Standard, tc.fen, tc.moves)
		if got := notation(game); got != tc.moves || game.Outcome().Decided() || game.OutcomeByRules().Decided() {
			t.Errorf("%s loads as %s, %+v", tc.moves, got, game.OutcomeByRules())
		}
		if got := game.UpTo(tc.drawnAt).OutcomeByRules().Reason; got != tc.reason {
			t.Errorf("%s: outcome at ply %d = %q, want %q", tc.moves, tc.drawnAt, got, tc.reason)
		}
	}
}

func TestADecidedRecordTakesNoMoveUntilItIsCutBack(t *testing.T) {
	game := chesstest.Game(t, board.Standard, startFEN, "e4").WithOutcome(record.Outcome{Reason: record.Agreement})
	after, err := game.Play(game.Current().AppendMoves(nil)[0].Request())
	if _, over := errors.AsType[*board.GameOverError](err); !over || after.Len() != 1 {
		t.Errorf("%d plies, %v", after.Len(), err)
	}
	if got := notation(chesstest.Continued(t, game.UpTo(0), "d4")); got != "d4" {
		t.Errorf("moves = %s", got)
	}
}

func TestTheZeroRecordIsNoGame(t *testing.T) {
	var none record.Record
	if none.Exists() || none.Len() != 0 || none.OutcomeByRules().Decided() || none.ClaimableDraw() != record.Undecided {
		t.Errorf("exists %v, outcome %+v, claimable draw %q", none.Exists(), none.OutcomeByRules(), none.ClaimableDraw())
	}
}
