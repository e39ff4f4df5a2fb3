package review_test

import (
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/review"
	"rookery/core/search"
)

func TestMatesAndLargeScoresAreMarkedAsOnLichess(t *testing.T) {
	cp := func(lead search.Centipawns) search.Score { return search.Score{Centipawns: lead} }
	mate := func(moves int) search.Score { return search.Score{MateIn: moves} }
	for _, c := range []struct {
		before, after search.Score
		want          review.Mark
	}{
		{cp(-700), mate(-3), review.Blunder},
		{cp(-701), mate(-3), review.Mistake},
		{cp(-999), mate(-3), review.Mistake},
		{cp(-1000), mate(-3), review.Inaccuracy},
		{mate(3), cp(700), review.Blunder},
		{mate(3), cp(701), review.Mistake},
		{mate(3), cp(999), review.Mistake},
		{mate(3), cp(1000), review.Inaccuracy},
		{mate(3), mate(-9), review.Blunder},
		{mate(1), mate(20), review.Unmarked},
		{mate(-20), mate(-1), review.Unmarked},
		{mate(-5), cp(-900), review.Unmarked},
		{cp(900), mate(5), review.Unmarked},
		{cp(3000), cp(750), review.Inaccuracy},
		{cp(1000), cp(750), review.Unmarked},
		{cp(3000), cp(450), review.Blunder},
	} {
		for _, mover := range []board.Color{board.White, board.Black} {
			c.before.View, c.after.View = mover, mover
			if got := review.MarkOf(c.before.For(board.White), c.after.For(board.White), mover); got != c.want {
				t.Errorf("%+v to %+v earns %d, want %d", c.before, c.after, got, c.want)
			}
		}
	}
}

func TestAllowingMateInALostGameIsConfirmedAndMarked(t *testing.T) {
	found := reviewOf(t, quickReviewer, chesstest.Game(t, board.Standard, "qr4k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1", "Kh1"), nil)
	if v := found.Moves()[0]; !v.Mark.IsBad() || v.Reason.Kind != "allows-back-rank-mate" {
		t.Errorf("%+v", v)
	}
}

func TestAnotherMateThanTheEnginesIsNotBad(t *testing.T) {
	for _, mate := range []string{"Ra8", "Rb8"} {
		found := reviewOf(t, quickReviewer, chesstest.Game(t, board.Standard, "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - - 0 1", mate), nil)
		if v := found.Moves()[0]; v.HasReason() {
			t.Errorf("%+v", v)
		}
	}
}
