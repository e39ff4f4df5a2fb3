package reviewview

import (
	"testing"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
)

func modelOf(marks ...review.Mark) ViewModel {
	var model ViewModel
	for at, mark := range marks {
		var move review.MoveReview
		move.Ply, move.Mover, move.Mark = record.Ply(at+1), board.Color(at%2), mark
		model.Moves = append(model.Moves, move)
	}
	return model
}

func TestNextBadMovePrefersThePlayersOwn(t *testing.T) {
	white := []board.Color{board.White}
	both := modelOf(review.Book, review.Inaccuracy, review.Blunder, review.Mistake)
	for name, test := range map[string]struct {
		model    ViewModel
		own      []board.Color
		at, want record.Ply
	}{
		"between friends":             {both, []board.Color{board.White, board.Black}, 0, 2},
		"in other people's game":      {both, nil, 0, 2},
		"as Black":                    {both, []board.Color{board.Black}, 2, 4},
		"as White":                    {both, white, 0, 3},
		"round to the start":          {both, white, 4, 3},
		"the player made no bad move": {modelOf(review.Book, review.Blunder), white, 0, 2},
	} {
		test.model.Own, test.model.At = test.own, test.at
		if got, _ := test.model.NextBadMove(); got != test.want {
			t.Errorf("%s: the next bad move is at ply %d, want %d", name, got, test.want)
		}
	}
}
