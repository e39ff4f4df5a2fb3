package search

import (
	"errors"
	"testing"

	"rookery/core/board"
)

func TestAfterPass(t *testing.T) {
	for _, c := range []struct {
		rules     board.Rules
		fen, want string
		refusal   error
	}{
		{board.Standard, "4k3/8/8/8/3pP3/8/8/R3K3 b Q e3 0 7", "4k3/8/8/8/3pP3/8/8/R3K3 w Q - 0 8", nil},
		{board.Standard, "4k3/8/8/8/8/8/8/R3K3 w - - 99 70", "4k3/8/8/8/8/8/8/R3K3 b - - 99 70", nil},
		{board.Standard, "R3k3/8/8/8/8/8/8/4K3 b - - 0 1", "", ErrInCheck},
		{board.Chess960, "R3k3/8/8/8/8/8/8/4K3 b - - 0 1", "", ErrInCheck},
		{board.KingCapture, "R3k3/8/8/8/8/8/8/4K3 b - - 0 1", "R3k3/8/8/8/8/8/8/4K3 w - - 0 2", nil},
		{board.Standard, "k7/2Q5/8/8/8/8/8/4K3 w - - 0 1", "", ErrNoMoves},
	} {
		position, err := board.ParseFEN(c.rules, c.fen)
		if err != nil {
			t.Fatal(err)
		}
		game, err := AfterPass(&position)
		if !errors.Is(err, c.refusal) || err == nil && game.Start.FEN() != c.want {
			t.Errorf("%v %s gave %s and %v", c.rules, c.fen, game.Start.FEN(), err)
		}
	}
}

func TestIsThreat(t *testing.T) {
	passed, err := board.ParseFEN(board.Standard, "r3k3/8/8/8/8/8/P7/4K3 b - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		move          string
		without, with Score
		want          bool
	}{
		"a spare move":         {"Kd7", Score{Centipawns: 30}, Score{View: board.Black, Centipawns: 40}, false},
		"a pawn":               {"Rxa2", Score{Centipawns: 30}, Score{View: board.Black, Centipawns: 40}, true},
		"an exchange":          {"Rxa2", Score{Centipawns: 30}, Score{}, false},
		"a piece, though lost": {"Kd7", Score{Centipawns: 900}, Score{Centipawns: 600}, true},
		"a mate either way":    {"Kd7", Score{MateIn: -3}, Score{View: board.Black, MateIn: 1}, true},
		"a later defeat":       {"Kd7", Score{MateIn: 2}, Score{MateIn: 5}, false},
		"zugzwang":             {"Kd7", Score{Centipawns: -500}, Score{}, false},
	} {
		move, err := passed.ParseTyped(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if got := IsThreat(&passed, Line{Score: c.with, Moves: []board.Move{move}}, c.without); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}
