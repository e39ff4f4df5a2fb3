package reviewview

import (
	"testing"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
)

func accountOf(marks ...review.Mark) Account {
	var account Account
	for at, mark := range marks {
		var verdict review.MoveReview
		verdict.Ply, verdict.Mover, verdict.Mark = record.Ply(at+1), board.Color(at%2), mark
		account.Moves = append(account.Moves, verdict)
	}
	return account
}

func TestNextFaultPrefersThePlayersOwn(t *testing.T) {
	computer := record.Against(record.AtLevel(2), board.Black)
	both := accountOf(review.Book, review.Inaccuracy, review.Blunder, review.Mistake)
	for name, test := range map[string]struct {
		account  Account
		against  record.Players
		at, want record.Ply
	}{
		"between friends":         {both, record.Players{}, 0, 2},
		"against the computer":    {both, computer, 0, 3},
		"round to the start":      {both, computer, 4, 3},
		"the player had no fault": {accountOf(review.Book, review.Blunder), computer, 0, 2},
	} {
		test.account.Against, test.account.At = test.against, test.at
		if got, _ := test.account.NextFault(); got != test.want {
			t.Errorf("%s: the next fault is at ply %d, want %d", name, got, test.want)
		}
	}
}
