package engine

import (
	"context"
	"strings"

	"rookery/core/board"
	"rookery/core/search"
)

// BenchDepth is the usual depth for Bench.
const BenchDepth search.Depth = 14

// benchPositions are each a FEN, or else the moves from the start.
var benchPositions = []struct {
	rules board.Rules
	text  string
}{
	{board.Standard, ""},
	{board.Standard, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5 Nb3 Be6 f3 Be7 Qd2 O-O O-O-O Nbd7 g4 b5"},
	{board.Standard, "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O Nc6 d5 Ne7 Ne1 Nd7 Be3 f5 f3 f4"},
	{board.Standard, "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 Nd6 Bxc6 dxc6 dxe5 Nf5 Qxd8+ Kxd8"},
	{board.Standard, "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 Bg5 dxc4 e4 b5 e5 h6 Bh4 g5 Nxg5 hxg5 Bxg5 Nbd7"},
	{board.Standard, "2r2rk1/1b2qpp1/p3pn1p/1p6/3P4/P1N1Q2P/BP3PP1/3RR1K1 w - - 0 22"},
	{board.Standard, "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 w - - 0 41"},
	{board.Standard, "8/1p2k3/p1n1p1p1/3pP2p/3P1P1P/1P1BK3/P7/8 b - - 0 37"},
	{board.Standard, "8/6pk/1q5p/3Q4/7P/6P1/5PK1/8 w - - 0 50"},
	{board.Chess960, "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w GBgb - 0 1"},
	{board.KingCapture, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5"},
}

// Bench searches a fixed set of positions with one thread and returns the
// nodes. A change that keeps that number has not altered the search.
func Bench(ctx context.Context, depth search.Depth, each func(*board.Position, search.Report)) (search.Nodes, error) {
	e := New(Config{})
	var nodes search.Nodes
	for _, given := range benchPositions {
		position, err := benchPosition(given.rules, given.text)
		if err != nil {
			return 0, err
		}
		e.Clear()
		report, err := e.Search(ctx, search.Game{Start: position}, search.Limits{Depth: max(1, depth)}, nil)
		if err != nil {
			return 0, err
		}
		if ctx.Err() != nil {
			return 0, ctx.Err()
		}
		nodes += report.Nodes
		if each != nil {
			each(&position, report)
		}
	}
	return nodes, nil
}

func benchPosition(rules board.Rules, text string) (board.Position, error) {
	if strings.Contains(text, "/") {
		return board.ParseFEN(rules, text)
	}
	position := board.Start(rules)
	for san := range strings.FieldsSeq(text) {
		move, err := position.ParseSAN(san)
		if err != nil {
			return position, err
		}
		position.PlayUnchecked(move)
	}
	return position, nil
}
