package today_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/rating"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/train"
	"rookery/core/train/lessons"
	"rookery/core/train/mistakes"
	"rookery/core/train/puzzles"
	"rookery/core/train/repertoire"
	"rookery/core/train/today"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sitting returns the plan for a library, and how many exercises of each type it hands out.
func sitting(t *testing.T, l *library.Library) (*today.Overview, today.Plan, map[string]int) {
	overview, err := today.New(l).Overview(t.Context(), mistakes.Player{Names: "Me"}, rating.Unrated(), train.NewLog(nil, time.Now()))
	must(t, err)
	plan, kinds := overview.Plan(), map[string]int{}
	source := plan.Source(l, rand.New(rand.NewPCG(1, 2)))
	for {
		next, err := source.Next(t.Context(), overview.Log)
		if must(t, err); next == nil {
			break
		}
		kinds[fmt.Sprintf("%T", next)]++
	}
	if took := overview.Practised() + plan.Duration(); took < 9*time.Minute || took > 11*time.Minute {
		t.Errorf("it takes %v", took)
	}
	return overview, plan, kinds
}

func TestANewPlayerHasTenMinutesToPractise(t *testing.T) {
	_, plan, kinds := sitting(t, library.New(t.TempDir()))
	if kinds["*puzzles.Exercise"] != plan.Len()-1 || kinds["*endings.Exercise"] != 1 {
		t.Errorf("%v", kinds)
	}
}

func TestTodayHasEveryKindAndPuzzlesOnWhatThePlayerMisses(t *testing.T) {
	const games = "[White \"Me\"]\n[WhiteElo \"1240\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[Black \"Me\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n"
	l := library.New(t.TempDir())
	t.Cleanup(l.Close)
	_, err := l.Import(t.Context(), "games.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, nil)
	must(t, err)
	listing, err := l.List(t.Context(), library.Query{})
	must(t, err)
	for _, ref := range listing.Refs() {
		game, err := l.Record(ref, nil)
		must(t, err)
		found, err := review.Reviewer{Analyst: review.BuiltIn(), FirstPass: 3 * time.Millisecond}.Review(t.Context(), game, nil, nil)
		must(t, err)
		must(t, l.SaveReview(ref, found))
	}
	study, err := repertoire.Open(t.Context(), l, board.White, "Mine")
	must(t, err)
	_, err = repertoire.Add(study, record.TreeOf(chesstest.Game(t, board.Standard, "", "e4 e5 Nf3")))
	must(t, err)

	overview, plan, kinds := sitting(t, l)
	onMates := len(slices.DeleteFunc(slices.Clone(plan.Themes), func(theme puzzles.Theme) bool { return theme != "mateIn1" }))
	if kinds["mistakes.Item"] < 2 || kinds["*repertoire.Drill"] != 1 || kinds["*endings.Exercise"] != 1 || 2*onMates < len(plan.Themes) || onMates == len(plan.Themes) {
		t.Errorf("%v, with puzzles on %q", kinds, plan.Themes)
	}
	if left := overview.Departures[board.White]; len(left) != 1 || left[0].By != repertoire.Player || len(overview.Slips) == 0 || overview.Rating != review.RatingFor(1240) {
		t.Errorf("the games left it at %+v, for a rating of %d", left, overview.Rating)
	}
}

func TestTheSittingShrinksAsItIsDoneAndIsWholeAgainTheNextDay(t *testing.T) {
	l, noon := library.New(t.TempDir()), time.Date(2026, time.March, 4, 12, 0, 0, 0, time.UTC)
	planAt := func(log *train.Log) today.Plan {
		overview, err := today.New(l).Overview(t.Context(), mistakes.Player{}, rating.Unrated(), log)
		must(t, err)
		return overview.Plan()
	}
	log := train.NewLog(nil, noon)
	whole := planAt(log)
	source := whole.Source(l, rand.New(rand.NewPCG(1, 2)))
	for left := whole.Len(); left > 0; left-- {
		if plan := planAt(log); plan.Len() != left || plan.Extra {
			t.Fatalf("with %d left, the plan is %+v", left, plan)
		}
		next, err := source.Next(t.Context(), log)
		must(t, err)
		attempt := next.Attempt(next.Start())
		attempt.At, attempt.Solved = noon, true
		log = log.With(attempt)
	}
	if !planAt(log).Extra || planAt(train.NewLog(log.Of(""), noon.AddDate(0, 0, 1))).Extra {
		t.Error("it is not done today, or is done tomorrow")
	}
}

func TestSomeoneWhoTakesTheLessonsBeginsWithEasyPuzzles(t *testing.T) {
	now := time.Date(2026, time.March, 4, 12, 0, 0, 0, time.UTC)
	task := lessons.All()[0]
	attempt := task.Attempt(task.Start())
	attempt.At, attempt.Solved = now, true
	overview, err := today.New(library.New(t.TempDir())).Overview(t.Context(), mistakes.Player{}, rating.Unrated(), train.NewLog(nil, now).With(attempt))
	if err != nil || overview.Known != 500 {
		t.Errorf("%+v (%v)", overview, err)
	}
}
