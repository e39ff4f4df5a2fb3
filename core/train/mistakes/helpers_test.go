package mistakes_test

import (
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/train/mistakes"
)

const (
	scholarsMate = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"
	foolsMate    = "f3 e5 g4 Qh4"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func moveIn(t *testing.T, position *board.Position, san string) board.Move {
	t.Helper()
	move, err := position.ParseSAN(san)
	must(t, err)
	return move
}

func reviewOf(t *testing.T, game record.Record) *review.Review {
	t.Helper()
	found, err := review.Reviewer{Analyst: review.BuiltIn(), FirstPass: 3 * time.Millisecond}.Review(t.Context(), game, nil, nil)
	must(t, err)
	return found
}

// lastMoveOf returns the exercise for a game's last move, which must be a bad move.
func lastMoveOf(t *testing.T, game record.Record) mistakes.Exercise {
	t.Helper()
	found := reviewOf(t, game)
	last := found.Moves()[game.Len()-1]
	if !last.Mark.IsBad() {
		t.Fatalf("%s is not a bad move", last.SAN)
	}
	return mistakes.ExerciseOf(found, last)
}
