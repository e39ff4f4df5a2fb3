package review

import (
	"slices"
	"testing"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
)

const knightFork = "r3k3/7p/8/3N4/8/8/7P/6K1 "

func TestTheWrittenLineReachesWhatTheSentenceNames(t *testing.T) {
	before := chesstest.Position(t, board.Standard, knightFork+"w - - 0 1")
	played, best := chesstest.Line(t, before, "-200 h3 Kd7 Kg2"), chesstest.Line(t, before, "300 Nc7+ Kd7")
	move := played.Moves[0]
	played.Moves = played.Moves[1:]
	reason := explain.BadMove(record.New(before), move, explain.Line{Line: best}, explain.Line{Line: played})
	if got := lineToShow(best.Moves, reason); !slices.Equal(got, chesstest.Moves(t, before, "Nc7+ Kd7 Nxa8")) {
		t.Errorf("%v is written for %+v", got, reason)
	}
}

func TestAnUnmarkedMoveGetsAReasonForAQuickEnd(t *testing.T) {
	const twoRooks, doomed = "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w", "rr4k1/5ppp/8/8/8/7P/5PP1/6K1 w"
	for _, c := range []struct {
		rules             board.Rules
		fen, played, best string
		want              explain.Kind
	}{
		{board.Standard, twoRooks, "1500 h3 h6", "#1 Ra8#", "misses-back-rank-mate"},
		{board.Standard, twoRooks, "#4 h3 h6", "#1 Ra8#", "misses-back-rank-mate"},
		{board.Standard, twoRooks, "10000 Rb8#", "#1 Ra8#", ""},
		{board.Standard, "7k/8/8/8/8/8/R7/1R4K1 w", "1500 Ra7 Kg8", "#2 Rb7 Kg8 Ra8#", ""},
		{board.Standard, "rr4k1/5ppp/8/8/8/8/5PPP/6K1 w", "#-1 Kh1 Ra1#", "-1500 h3 h6", "allows-back-rank-mate"},
		{board.Standard, doomed, "-1600 g3 h6", "-1500 Kh2 h6", ""},
		{board.Standard, "5r1k/6pp/7N/8/8/1Q6/8/6K1 w", "1500 Kg2 gxh6", "#2 Qg8+ Rxg8 Nf7#", "misses-smothered-mate"},
		{board.Standard, "5rQk/6pp/7N/8/8/8/8/6K1 b", "#-1 Rxg8 Nf7#", "#-1 Rxg8 Nf7#", explain.FacesMate},
		{board.KingCapture, "4k3/8/8/8/8/8/8/K2QR3 w", "1500 Rh1 Kf7", "#1 Rxe8#", "misses-king"},
		{board.KingCapture, "4k3/8/8/8/8/8/8/K2QR3 b", "#-1 Ke7 Rxe7#", "-1500 Kf7 Qd7", "leaves-king"},
		{board.KingCapture, "7k/8/5KQ1/8/8/8/8/8 b", "#-1 Kh7 Qxh7#", "#-1 Kg8 Qxg8#", ""},
	} {
		before := chesstest.Position(t, c.rules, c.fen)
		reply := chesstest.Line(t, before, c.played)
		game, err := record.New(before).Play(reply.Moves[0].Request())
		if err != nil {
			t.Fatal(err)
		}
		reply.Moves = reply.Moves[1:]
		found := Review{Game: game, Evaluations: []Evaluation{{Stage: FirstPassDone, Best: chesstest.Line(t, before, c.best)}, {Stage: FirstPassDone, Best: reply}}}
		if v := found.Moves()[0]; v.Mark != Unmarked || v.Reason.Kind != c.want {
			t.Errorf("%s in %s has mark %d and reason %q, want %q", c.played, c.fen, v.Mark, v.Reason.Kind, c.want)
		}
	}
}
