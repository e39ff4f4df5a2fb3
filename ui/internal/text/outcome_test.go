package text

import (
	"testing"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
)

func TestEveryReasonHasItsOwnSentence(t *testing.T) {
	game, said := record.New(board.Start(board.Standard)), map[string]bool{}
	for _, reason := range constantsOf[record.Reason](t, "core/record", "Reason") {
		if reason == record.Undecided {
			continue
		}
		words := Reason(game.WithOutcome(record.Outcome{Reason: reason}))
		if !isSentence(words) || said[words] {
			t.Errorf("%s: got %q", reason, words)
		}
		said[words] = true
	}
}

func TestOutcomesNameTheRightSide(t *testing.T) {
	position, err := board.ParseFEN(board.Standard, "1r2k3/8/8/8/8/8/8/4K3 w")
	if err != nil {
		t.Fatal(err)
	}
	game, score := record.New(position), core.ScoreOf(&position)
	resigned := record.Outcome{Reason: record.Resignation, Winner: record.BlackWins}
	stalemate := record.Outcome{Reason: record.Stalemate}
	for _, c := range []struct{ got, want string }{
		{Winner(resigned), "Black wins"},
		{Winner(stalemate), "Draw"},
		{Reason(game.WithOutcome(resigned)), "White resigned."},
		{Reason(game.WithOutcome(stalemate)), "Stalemate: White is not in check and has no legal move."},
		{Reason(game.WithOutcome(record.Outcome{Reason: record.ResignationUnwinnable})), "Black resigned, but White has nothing that could ever give mate."},
		{Lead(score), "Black leads by 5.0"},
		{Lead(core.Score{}), "Even on points"},
		{WinOnPoints(score), "Black wins on points by 5.0"},
		{Turn(board.Black), "Black to move"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
