package review_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

const scholarsMate = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"

var quickReviewer = review.Reviewer{Analyst: review.BuiltIn(), FirstPass: 5 * time.Millisecond}

func reviewOf(t *testing.T, reviewer review.Reviewer, game record.Record, earlier *review.Review) *review.Review {
	t.Helper()
	found, err := reviewer.Review(t.Context(), game, earlier, nil)
	if err != nil || !found.Done() {
		t.Fatalf("review: %v, done %v", err, found.Done())
	}
	return found
}

func TestMarksUnderEveryRuleSet(t *testing.T) {
	for name, c := range map[string]struct {
		rules      board.Rules
		fen, moves string
		want       map[record.Ply]review.Mark
	}{
		"mate":               {board.Standard, "", scholarsMate, map[record.Ply]review.Mark{1: review.Book, 6: review.Blunder, 7: review.Best}},
		"a named blunder":    {board.Standard, "", "f3 e5 g4 Qh4", map[record.Ply]review.Mark{3: review.Blunder}},
		"king captured":      {board.KingCapture, "", "e4 f6 Qh5 a6 Qxe8", map[record.Ply]review.Mark{4: review.Blunder, 5: review.Best}},
		"Chess960":           {board.Chess960, "nqrkbbrn/pppppppp/8/8/8/8/PPPPPPPP/NQRKBBRN w KQkq - 0 1", "c3 g6 Qxg6", map[record.Ply]review.Mark{3: review.Blunder}},
		"stalemate":          {board.Standard, "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1", "Qg6", map[record.Ply]review.Mark{1: review.Blunder}},
		"Black first":        {board.Standard, "3qk3/8/8/8/4P3/8/5PPP/6K1 b - - 0 1", "Qd5", map[record.Ply]review.Mark{1: review.Blunder}},
		"repeating when won": {board.Standard, "7k/8/8/8/8/8/8/R3K3 b - - 0 1", "Kg8 Ra2 Kh8 Ra1 Kg8 Ra2 Kh8 Ra1", map[record.Ply]review.Mark{8: review.Blunder}},
		"the only good move": {board.Standard, "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1", "Nc7", map[record.Ply]review.Mark{1: review.OnlyMove}},
		"a sound sacrifice":  {board.Standard, "r4r1k/6pp/7N/3Q4/8/q7/6PP/6K1 w - - 0 1", "Qg8", map[record.Ply]review.Mark{1: review.Sacrifice}},
	} {
		t.Run(name, func(t *testing.T) {
			moves := reviewOf(t, quickReviewer, chesstest.Game(t, c.rules, c.fen, c.moves), nil).Moves()
			for ply, want := range c.want {
				if v := moves[ply-1]; v.Mark != want || v.Ply != ply || v.Mark.IsBad() != (v.Reason.Better.SAN != "") {
					t.Errorf("want mark %v: %+v", want, v)
				}
			}
		})
	}
}

func TestASetUpStartIsEvaluated(t *testing.T) {
	found := reviewOf(t, quickReviewer, chesstest.Game(t, board.Standard, "3qk3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1", "d3"), nil)
	if chance, known := found.WinChance(0, board.White); !known || chance > 10 || found.Moves()[0].Mark.IsBad() {
		t.Errorf("a queen down, White has %.0f%% and is judged %+v", chance, found.Moves()[0])
	}
	if accuracy, known := found.Accuracy(board.White); !known || accuracy < 90 {
		t.Errorf("White's accuracy is %.0f", accuracy)
	}
	if _, known := found.Accuracy(board.Black); known {
		t.Error("Black has an accuracy without moving")
	}
}

func TestTheNumberOfWorkersChangesNothing(t *testing.T) {
	game := chesstest.Game(t, board.Standard, "", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7 Ke7 Nd5")
	alone, together := quickReviewer, quickReviewer
	alone.Workers, together.Workers = 1, 3
	if a, b := reviewOf(t, alone, game, nil), reviewOf(t, together, game, nil); !reflect.DeepEqual(a.Evaluations, b.Evaluations) {
		t.Errorf("one worker found\n%+v\nand three\n%+v", a.Evaluations, b.Evaluations)
	}
}

// scriptedEngine likes a position's first legal move, and gives whatever score it is told to.
type scriptedEngine struct {
	score          func(ply int, limits search.Limits) (search.Centipawns, error)
	searches, open atomic.Int32
}

func (m *scriptedEngine) reviewer() review.Reviewer {
	return review.Reviewer{FirstPass: time.Second, Workers: 2, Analyst: review.Analyst{Start: func(context.Context) (engine.Instance, error) {
		m.open.Add(1)
		return m, nil
	}}}
}

func (m *scriptedEngine) Search(_ context.Context, game search.Game, limits search.Limits, _ func(search.Report)) (search.Report, error) {
	m.searches.Add(1)
	score, err := m.score(len(game.Moves), limits)
	moves := game.Current().AppendMoves(nil)[:1]
	return search.Report{Move: moves[0], Lines: []search.Line{{Score: search.Score{Centipawns: score}, Moves: moves}}}, err
}

func (*scriptedEngine) NewGame(context.Context) error { return nil }

func (m *scriptedEngine) Close() error {
	m.open.Add(-1)
	return nil
}

func levelEngine() *scriptedEngine {
	return &scriptedEngine{score: func(int, search.Limits) (search.Centipawns, error) { return 0, nil }}
}

func badMoves(found *review.Review) (plies []record.Ply) {
	for _, v := range found.Moves() {
		if v.Mark.IsBad() {
			plies = append(plies, v.Ply)
		}
	}
	return plies
}

func TestTheFirstPassAloneMarksNoMoveAsBad(t *testing.T) {
	// In the first pass the third half-move loses. A deeper search shows that it was the fifth.
	eng := &scriptedEngine{score: func(ply int, limits search.Limits) (search.Centipawns, error) {
		if ply >= 5 || ply >= 3 && limits.MoveTime == time.Second {
			return -400, nil
		}
		return 0, nil
	}}
	var last review.Progress
	found, err := eng.reviewer().Review(t.Context(), chesstest.Game(t, board.Standard, "", "e4 e5 Qh5 Nc6 Bc4 Nf6"), nil, func(so *review.Review, done review.Progress) {
		if slices.Contains(badMoves(so), 3) || done < last || done > 1 {
			t.Errorf("at %.2f, after %.2f, the bad moves are %v", done, last, badMoves(so))
		}
		last = done
	})
	if err != nil || !slices.Equal(badMoves(found), []record.Ply{5}) || eng.open.Load() != 0 {
		t.Errorf("bad moves %v, error %v, %d engines left open", badMoves(found), err, eng.open.Load())
	}
}

func TestACancelledReviewIsKeptAndGoesOn(t *testing.T) {
	game, eng := chesstest.Game(t, board.Standard, "", "e4 e5 Qh5 Nc6 Bc4 Nf6"), levelEngine()
	reviewer := eng.reviewer()
	reviewer.Workers = 1
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	partial, err := reviewer.Review(ctx, game, nil, func(*review.Review, review.Progress) { cancel() })
	if _, known := partial.Accuracy(board.White); !errors.Is(err, context.Canceled) || partial.Done() || known {
		t.Fatalf("error %v, done %v, accuracy known %v", err, partial.Done(), known)
	}
	eng.searches.Store(0)
	reviewOf(t, reviewer, game, partial)
	if eng.searches.Load() != 6 {
		t.Errorf("%d searches for the 6 positions left", eng.searches.Load())
	}
	eng.searches.Store(0)
	reviewer.Analyst.Name = "another"
	if found := reviewOf(t, reviewer, game, partial); eng.searches.Load() != 7 || found.Engine != "another" {
		t.Errorf("another engine made %d searches of 7, as %q", eng.searches.Load(), found.Engine)
	}
}

func TestAFailingEngineEndsTheReviewWithItsError(t *testing.T) {
	broken := errors.New("broken")
	eng := &scriptedEngine{score: func(int, search.Limits) (search.Centipawns, error) { return 0, broken }}
	found, err := eng.reviewer().Review(t.Context(), chesstest.Game(t, board.Standard, "", scholarsMate), nil, nil)
	if !errors.Is(err, broken) || found.Done() || eng.open.Load() != 0 {
		t.Errorf("error %v, done %v, %d engines left open", err, found.Done(), eng.open.Load())
	}
}

func TestAReviewCarriesOverToAGameThatChanged(t *testing.T) {
	found := reviewOf(t, levelEngine().reviewer(), chesstest.Game(t, board.Standard, "", "e4 e5 Nf3"), nil)
	for _, c := range []struct {
		game record.Record
		want int
	}{
		{chesstest.Game(t, board.Standard, "", "e4 e5 Nf3 Nc6 Bb5"), 4},
		{chesstest.Game(t, board.Standard, "", "e4 c5 Nf3"), 2},
		{chesstest.Game(t, board.Standard, "", "e4"), 2},
		{chesstest.Game(t, board.KingCapture, "", "e4 e5 Nf3"), 0},
	} {
		searched := slices.DeleteFunc(found.For(c.game).Evaluations, func(f review.Evaluation) bool { return f.Stage == review.Unsearched })
		if len(searched) != c.want {
			t.Errorf("%v keeps %d evaluations, want %d", c.game.Entries(), len(searched), c.want)
		}
	}
}

func TestAReviewFollowsItsMovesThroughEdits(t *testing.T) {
	game := chesstest.Game(t, board.Standard, "", "e4 e5 Nf3")
	found, tree := reviewOf(t, levelEngine().reviewer(), game, nil), record.TreeOf(game)
	before := found.Nodes(tree)
	tree.Follow(chesstest.Game(t, board.Standard, "", "e4 c5"))
	if after := found.Nodes(tree); len(after) != 4 || !slices.Equal(before, after) || tree.OnMainLine(after[3]) {
		t.Errorf("nodes %v became %v", before, after)
	}
	takenBack := record.TreeOf(game)
	takenBack.Follow(chesstest.Game(t, board.Standard, "", "e4"))
	if nodes := found.Nodes(takenBack); len(nodes) != 4 {
		t.Errorf("after a take-back, nodes %v", nodes)
	}
	if err := (record.Editor{Tree: tree}).Delete(before[2]); err != nil || len(found.Nodes(tree)) != 2 {
		t.Errorf("after deleting: %v, nodes %v", err, found.Nodes(tree))
	}
}

func TestTheMainLineEndsAtANullMove(t *testing.T) {
	tree := record.TreeOf(chesstest.Game(t, board.Standard, "", "e4 e5"))
	tree.AddUnchecked(tree.AddUnchecked(tree.Next(tree.Next(record.Root)), board.NoMove), board.NoMove)
	if got := review.MainLine(tree).Len(); got != 2 {
		t.Errorf("%d half-moves, want 2", got)
	}
}

func TestABlunderThatOnlyADeepSearchSeesIsFound(t *testing.T) {
	// The third half-move seems to lose 3 points, then 6, and at last 31.
	eng := &scriptedEngine{score: func(ply int, limits search.Limits) (search.Centipawns, error) {
		switch {
		case ply < 3:
			return 0, nil
		case limits.MoveTime == time.Second:
			return -35, nil
		case limits.MoveTime <= 5*time.Second || ply > 3:
			return -65, nil
		default:
			return -400, nil
		}
	}}
	found := reviewOf(t, eng.reviewer(), chesstest.Game(t, board.Standard, "", "e4 e5 Qh5 Nc6 Bc4 Nf6"), nil)
	if mark := found.Moves()[2].Mark; mark != review.Blunder {
		t.Errorf("2.Qh5 has the mark %d", mark)
	}
}

func TestAnEarlierReviewThatLookedLessCloselyStaysAsItIs(t *testing.T) {
	earlier, eng := reviewOfF6(t, 55, "e5"), levelEngine()
	for ply := range earlier.Evaluations {
		earlier.Evaluations[ply].Stage = review.FirstPassDone
	}
	if found := reviewOf(t, eng.reviewer(), earlier.Game, earlier); eng.searches.Load() != 0 || !reflect.DeepEqual(found.Moves(), earlier.Moves()) {
		t.Errorf("%d searches made %+v", eng.searches.Load(), found.Moves())
	}
}

func TestPlayingOnKeepsTheMarksOfTheMovesReviewed(t *testing.T) {
	// To the first engine the third half-move loses 17 points. A later one sees nothing wrong there.
	scoring := func(third search.Centipawns) review.Reviewer {
		return (&scriptedEngine{score: func(ply int, _ search.Limits) (search.Centipawns, error) {
			switch {
			case ply < 3:
				return 0, nil
			case ply < 5:
				return third, nil
			case ply < 7:
				return -200, nil
			default:
				return -600, nil
			}
		}}).reviewer()
	}
	earlier := reviewOf(t, scoring(-200), chesstest.Game(t, board.Standard, "", "e4 e5 Qh5 Nc6 Bc4"), nil)
	found := reviewOf(t, scoring(0), chesstest.Game(t, board.Standard, "", "e4 e5 Qh5 Nc6 Bc4 g6 Qxg6 hxg6"), earlier)
	if !slices.Equal(badMoves(found), []record.Ply{3, 7}) || found.Moves()[2].Mark != review.Blunder {
		t.Errorf("the bad moves were %v, and are %v", badMoves(earlier), badMoves(found))
	}
}
