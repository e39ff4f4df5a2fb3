package lessons_test

import (
	"slices"
	"testing"
	"time"

	"rookery/core/internal/chesstest"
	"rookery/core/review"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/core/train/lessons"
)

func TestEveryTaskIsSolvedByItsHintsInAFewMoves(t *testing.T) {
	const most = 3
	for _, task := range lessons.All() {
		game, verdict := task.Start(), train.Verdict{Outcome: train.Right}
		for moves := 0; verdict.Outcome == train.Right && moves < most; moves++ {
			line, _ := task.Answer(t.Context(), review.Analyst{}, game)
			verdict, _ = task.Judge(t.Context(), review.Analyst{}, game, line[0])
			game = verdict.After(game)
		}
		if verdict.Outcome != train.Solved {
			t.Errorf("%s ends with %v", task.Name, verdict.Outcome)
		}
	}
}

func TestAMoveIsWrongOnlyIfTheTaskCanNoLongerBeDone(t *testing.T) {
	for _, c := range []struct {
		name lessons.Name
		move string
		want train.Outcome
	}{
		{"rook", "Ra2", train.Right}, {"rook", "Rd8", train.Right}, {"rook", "Rh2", train.Right}, {"rook", "Kb1", train.Wrong}, {"pawn-captures", "d5", train.Wrong},
		{"safe-capture", "Qxd6", train.Wrong}, {"safe-capture", "Qxa4", train.Solved}, {"points", "Nxc6", train.Wrong}, {"points", "Nxg4", train.Solved},
		{"check", "Re2", train.Solved}, {"check", "Ra8", train.Solved}, {"escape", "Be3", train.Solved}, {"stalemate", "Qg6", train.Wrong}, {"castling", "Kf1", train.Wrong},
	} {
		task := lessons.All()[slices.IndexFunc(lessons.All(), func(task *lessons.Task) bool { return task.Name == c.name })]
		verdict, err := task.Judge(t.Context(), review.Analyst{}, task.Start(), chesstest.Moves(t, *task.Start().Current(), c.move)[0])
		if err != nil || verdict.Outcome != c.want {
			t.Errorf("%s: %s gets %v, %v", c.name, c.move, verdict.Outcome, err)
		}
	}
}

func TestTheCourseGoesOnWhereItWasLeft(t *testing.T) {
	all, course := lessons.All(), new(lessons.Course)
	log := train.NewLog([]store.Attempt{{Exercise: string(all[0].Key())}, {Exercise: string(all[1].Key()), Solved: true}}, time.Now())
	for _, want := range all[2:] {
		if next, err := course.Next(t.Context(), log); err != nil || next != train.Exercise(want) {
			t.Fatalf("%v comes in place of %s (%v)", next, want.Name, err)
		}
	}
	if next, _ := course.Next(t.Context(), log); next != nil {
		t.Errorf("%v comes after the end", next)
	}
}
