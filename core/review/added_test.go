package review_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/uci/ucitest"
)

func TestAnAddedEngineHasNoBookAndItsHashAndThreadsOnlyOnce(t *testing.T) {
	game := chesstest.Game(t, board.Standard, "", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6")
	for _, options := range []map[string]string{{"Hash": "512"}, {"Threads": "4"}} {
		program, commands := ucitest.Recorded(t, ucitest.Tunable)
		program.Options = options
		reviewOf(t, review.Reviewer{Analyst: review.Added("Fish", program), Workers: 4}, game, nil)
		started := slices.DeleteFunc(commands(), func(command string) bool { return command != "uci" })
		if len(started) != 1 || !slices.Contains(commands(), "setoption name OwnBook value false") {
			t.Errorf("%v: %d engines were told %q", options, len(started), commands())
		}
	}
}

// unrestricted is an engine that ignores Limits.SearchMoves.
type unrestricted struct{ engine.Instance }

func (e unrestricted) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	limits.SearchMoves = nil
	return e.Instance.Search(ctx, game, limits, progress)
}

func TestPraiseDoesNotDependOnSearchmoves(t *testing.T) {
	analyst := review.BuiltIn()
	analyst.Start = func(ctx context.Context) (engine.Instance, error) {
		engine, err := review.BuiltIn().Start(ctx)
		return unrestricted{engine}, err
	}
	for _, c := range []struct {
		fen, move string
		want      review.Mark
	}{
		{"r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1", "Nc7", review.OnlyMove},
		{"r4r1k/6pp/7N/3Q4/8/q7/6PP/6K1 w - - 0 1", "Qg8", review.Sacrifice},
	} {
		found := reviewOf(t, review.Reviewer{Analyst: analyst, FirstPass: 5 * time.Millisecond}, chesstest.Game(t, board.Standard, c.fen, c.move), nil)
		if got := found.Moves()[0].Mark; got != c.want {
			t.Errorf("%s earns %d beside %+v, want %d", c.move, got, found.Evaluations[0].SecondBest, c.want)
		}
	}
}

// twofold is an engine that takes any move back to an earlier position for a draw.
type twofold struct{ engine.Instance }

func (e twofold) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	position, seen := game.Start, map[board.Hash]bool{}
	for _, move := range game.Moves {
		seen[position.Hash()] = true
		position.PlayUnchecked(move)
	}
	for _, move := range position.AppendMoves(nil) {
		after := position
		after.PlayUnchecked(move)
		if seen[after.Hash()] && position.Turn() == board.Black { // Black is losing.
			return search.Report{Move: move, Lines: []search.Line{{Moves: []board.Move{move}}}}, nil
		}
	}
	return e.Instance.Search(ctx, game, limits, progress)
}

func TestOnlyTheThirdOccurrenceIsADraw(t *testing.T) {
	game := chesstest.Game(t, board.Standard, "6k1/5pp1/7p/8/8/8/5PPP/3Q2K1 w - - 0 1", "Qd8 Kh7 Qd1 Kg8 Qd8 Kh7 Qd1 Kg8")
	hasty := quickReviewer
	hasty.Analyst.Start = func(ctx context.Context) (engine.Instance, error) {
		engine, err := review.BuiltIn().Start(ctx)
		return twofold{engine}, err
	}
	for _, reviewer := range []review.Reviewer{quickReviewer, hasty} {
		found := reviewOf(t, reviewer, game, nil)
		if reason := found.Moves()[6].Reason; !slices.Equal(badMoves(found), []record.Ply{7}) || reason.Draw != record.Repetition {
			t.Errorf("bad moves at %v, and 4.Qd1 has %+v", badMoves(found), reason)
		}
	}
}
