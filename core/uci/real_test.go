package uci_test

import (
	"context"
	"testing"

	"rookery/core/board"
	"rookery/core/search"
	"rookery/core/uci"
)

func TestTheRealStockfish(t *testing.T) {
	path, found := uci.FindStockfish()
	if !found {
		t.Skip("Stockfish is not installed")
	}
	client := start(t, uci.Program{Path: path, Options: map[string]string{"Hash": "1"}})
	if !client.Plays(board.Chess960) || client.Plays(board.KingCapture) {
		t.Errorf("%s declares %+v", client.Name(), client.Options())
	}

	report, err := client.Search(t.Context(), game(t, board.Standard, "", "f2f3 e7e5 g2g4"), search.Limits{Depth: 6, MultiPV: 3}, nil)
	if err != nil || len(report.Lines) != 3 || report.Move.Request().String() != "d8h4" ||
		report.Lines[0].Score != (search.Score{View: board.Black, MateIn: 1}) {
		t.Errorf("a mate in one: %+v, %v", report, err)
	}

	const innerRook = "k7/8/8/8/8/8/8/1K2R2R w E - 0 1"
	castling := game(t, board.Chess960, innerRook, "b1e1").Moves
	report, err = client.Search(t.Context(), game(t, board.Chess960, innerRook, ""), search.Limits{Depth: 2, SearchMoves: castling}, nil)
	if err != nil || report.Move != castling[0] {
		t.Errorf("castling in Chess960: %+v, %v", report, err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err = client.Search(ctx, opening(t), search.Limits{}, func(search.Report) { cancel() })
	if err != nil || report.Move == board.NoMove || len(report.Lines) != 1 {
		t.Errorf("a cancelled search: %+v, %v", report, err)
	}
}
