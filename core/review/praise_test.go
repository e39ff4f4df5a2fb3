package review

import (
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
)

func TestOnlyARealOfferIsASacrifice(t *testing.T) {
	for name, c := range map[string]struct {
		fen, line string
		want      bool
	}{
		"a queen, for mate":          {"r4r1k/6pp/7N/3Q4/8/q7/6PP/6K1 w", "Qg8+ Rxg8 Nf7#", true},
		"a bishop for a pawn":        {"5rk1/5ppp/8/8/8/3B1N2/5PPP/3Q2K1 w", "Bxh7+ Kxh7 Ng5+", true},
		"one that is declined":       {"5rk1/5ppp/8/8/8/3B1N2/5PPP/3Q2K1 w", "Bxh7+ Kh8", true},
		"a rook for a bishop":        {"4k3/2p4p/3b4/8/8/8/7P/3RK3 w", "Rxd6 cxd6", true},
		"a piece left to be taken":   {"6k1/5pp1/7p/6N1/8/8/5PPP/3Q2K1 w", "h4 hxg5 hxg5", true},
		"a piece that is left alone": {"6k1/5pp1/7p/6N1/8/8/5PPP/3Q2K1 w", "h4 g6", false},
		"an even trade":              {"4k3/6p1/5n2/6B1/8/8/7P/4K3 w", "Bxf6 gxf6", false},
		"a trade offered":            {"3qk3/8/8/8/8/2P5/8/4K1Q1 w", "Qd4 Qxd4 cxd4", false},
		"a pawn pushed":              {"4k3/8/8/4p3/8/8/5P2/4K3 w", "f4 exf4", false},
		"a rook lost to a fork":      {"r3k3/2N4p/8/8/8/8/7P/6K1 b", "Kd7 Nxa8", false},
		"a trapped bishop sold":      {"4k3/7p/8/8/8/1P6/bKP4P/8 b", "Bxb3 cxb3", false},
		"a piece won straight back":  {"3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 w", "Bxh7+ Kxh7 Rxd8", false},
		"a promotion":                {"7r/P3k3/8/8/8/8/8/4K3 w", "a8=Q Rxa8", false},
	} {
		before := new(chesstest.Position(t, board.Standard, c.fen))
		moves := chesstest.Moves(t, *before, c.line)
		if got := isSacrifice(before, moves[0], moves[1:]); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestWhatAnyoneWouldPlayIsObvious(t *testing.T) {
	for name, c := range map[string]struct {
		rules     board.Rules
		fen, line string
		want      bool
	}{
		"taking back":         {board.Standard, "4k3/6p1/5n2/6B1/8/8/7P/4K3 w", "Bxf6 gxf6", true},
		"taking a free piece": {board.Standard, "4k3/7p/5n2/6B1/8/8/7P/4K3 b", "h6 Bxf6", true},
		"leaving check":       {board.Standard, knightFork + "w", "Nc7+ Kd7", true},
		"moving out of reach": {board.Standard, "4k3/7p/8/6B1/8/8/7P/4K3 b", "h6 Be3", true},
		"stopping a pawn":     {board.Standard, "4k3/8/8/8/8/7p/5K2/8 b", "h2 Kg2", true},
		"queening":            {board.Standard, "8/P3k3/8/8/8/8/8/4K3 b", "Kd7 a8=Q", true},
		"mating":              {board.Standard, "7k/5ppp/8/8/8/8/5PPP/3R2K1 b", "Kg8 Rd8#", true},
		"taking the king":     {board.KingCapture, "4k3/8/8/8/8/8/r7/4K3 w", "Ke2 Rxe2", true},
		"a fork":              {board.Standard, knightFork + "b", "h6 Nc7+", false},
		"a quiet pin":         {board.Standard, "4k3/7p/2q5/8/P7/8/4B2P/R5K1 b", "h6 Bb5", false},
	} {
		before := new(chesstest.Position(t, c.rules, c.fen))
		moves := chesstest.Moves(t, *before, c.line)
		last := record.Entry{Move: moves[0], Captured: before.Captured(moves[0])}
		before.PlayUnchecked(moves[0])
		if got := isObvious(before, last, moves[1]); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
