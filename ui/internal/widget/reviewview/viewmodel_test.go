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
	computer := record.Against(record.AtLevel(2), board.Black)
	both := modelOf(review.Book, review.Inaccuracy, review.Blunder, review.Mistake)
	for name, test := range map[string]struct {
		model    ViewModel
		against  record.Players
		at, want record.Ply
	}{
		"between friends":             {both, record.Players{}, 0, 2},
		"against the computer":        {both, computer, 0, 3},
		"round to the start":          {both, computer, 4, 3},
		"the player made no bad move": {modelOf(review.Book, review.Blunder), computer, 0, 2},
	} {
		test.model.Players, test.model.At = test.against, test.at
		if got, _ := test.model.NextBadMove(); got != test.want {
			t.Errorf("%s: the next bad move is at ply %d, want %d", name, got, test.want)
		}
	}
}
