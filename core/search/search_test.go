package search_test

import (
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/search"
)

func TestAScoreKnowsWhoseViewItIs(t *testing.T) {
	for _, c := range []struct {
		score        search.Score
		white, black search.Centipawns
	}{
		{search.Score{View: board.Black, Centipawns: 40}, -40, 40},
		{search.Score{View: board.White, Centipawns: 4000}, 1000, -1000},
		{search.Score{View: board.White, MateIn: -3}, -1000, 1000},
	} {
		white, black := c.score.For(board.White).Clamped(1000), c.score.For(board.Black).Clamped(1000)
		if white != c.white || black != c.black {
			t.Errorf("%+v is %d for White and %d for Black", c.score, white, black)
		}
	}
}

func TestAGameEndsWhereItsRecordDoes(t *testing.T) {
	played := chesstest.Game(t, board.Standard, "", "e4 d5 exd5")
	game := search.GameOf(played)
	if len(game.Moves) != 3 || *game.Current() != *played.Current() {
		t.Errorf("%d moves lead to %s", len(game.Moves), game.Current().FEN())
	}
}
