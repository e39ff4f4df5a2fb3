package puzzles_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/train"
	"rookery/core/train/puzzles"
)

const (
	forkRow = "f0001,r3k3/p6p/8/3N4/8/8/P5PP/6K1 b - - 0 11,h7h6 d5c7 e8d7 c7a8,3000,75,92,299,fork short,https://example.org/x,\n"
	// Either rook mates.
	mateRow = "m0001,7k/5ppp/8/8/8/8/8/RR4K1 b - - 0 1,h8g8 a1a8,3100,75,92,299,mate mateIn1,,\n"
)

var noon = time.Date(2026, time.March, 4, 12, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func random() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func newLibrary(t *testing.T) *library.Library {
	l := library.New(t.TempDir())
	t.Cleanup(l.Close)
	return l
}

func quickAnalyst() review.Analyst {
	return review.Analyst{Start: review.BuiltIn().Start, NodesPerSecond: 30_000}
}

func exerciseOf(t *testing.T, row string) *puzzles.Exercise {
	for puzzle, err := range puzzles.ReadCSV(strings.NewReader(row), ',') {
		must(t, err)
		return &puzzles.Exercise{Puzzle: puzzle}
	}
	t.Fatal("there is no row")
	return nil
}

func judge(t *testing.T, e train.Exercise, game record.Record, san string) train.Verdict {
	verdict, err := e.Judge(t.Context(), quickAnalyst(), game, chesstest.Moves(t, *game.Current(), san)[0])
	must(t, err)
	return verdict
}

func TestTheBuiltInPuzzlesCoverEveryRatingAndMotif(t *testing.T) {
	all, err := puzzles.Pick(newLibrary(t), puzzles.Query{Rating: 1}, 1_000_000, random())
	must(t, err)
	bands, motifs := map[record.Rating]int{}, map[puzzles.Theme]int{}
	for _, p := range all {
		bands[p.Rating/100*100]++
		for _, theme := range p.Themes {
			motifs[theme]++
		}
		end := train.Continued(p.Game(), p.Solution...).OutcomeByRules()
		if p.Mistake == board.NoMove || p.Rating < 500 || p.Rating > 2400 || p.Has("mate") != (end.Reason == record.Checkmate) {
			t.Fatalf("%+v", p)
		}
	}
	if len(all) < 10_000 || len(all) != puzzles.BuiltIn() {
		t.Errorf("%d of %d have IDs of their own", len(all), puzzles.BuiltIn())
	}
	for band := record.Rating(500); band <= 2400; band += 100 {
		if bands[band] < 20 {
			t.Errorf("%d are rated about %d", bands[band], band)
		}
	}
	for _, motif := range puzzles.Motifs() {
		if motifs[motif] < 20 {
			t.Errorf("%d have the motif %s", motifs[motif], motif)
		}
	}
	for theme := range motifs {
		if !slices.Contains(puzzles.Searchable(), theme) {
			t.Errorf("%s is not one of Lichess's themes", theme)
		}
	}
}

func TestEachMoveIsJudgedAndTheCoachSaysWhyItWorks(t *testing.T) {
	e := exerciseOf(t, forkRow)
	wrong := judge(t, e, e.Start(), "Nb6")
	if wrong.Outcome != train.Wrong || wrong.Reason.Better.SAN != "" || len(wrong.Line) < 2 {
		t.Errorf("a wrong move gets %+v", wrong)
	}
	first := judge(t, e, e.Start(), "Nc7")
	if first.Outcome != train.Right || !slices.Equal(first.Line, e.Solution[:2]) {
		t.Fatalf("the first move gets %+v", first)
	}
	last := judge(t, e, first.After(e.Start()), "Nxa8")
	if last.Outcome != train.Solved || last.Reason.Idea != "fork" || !slices.Equal(last.Reason.Won, []board.Kind{board.Rook}) {
		t.Errorf("the last move gets %+v", last)
	}
}

func TestAnyMateInOneSolvesIt(t *testing.T) {
	e := exerciseOf(t, mateRow)
	if verdict := judge(t, e, e.Start(), "Rb8"); verdict.Outcome != train.Solved || verdict.Reason.MateIn != 1 || verdict.Reason.First.SAN != "Rb8#" {
		t.Errorf("%+v", verdict)
	}
}

func TestASolutionThatStopsEarlyIsExplainedByTheEnginesLine(t *testing.T) {
	e := exerciseOf(t, strings.Replace(forkRow, " e8d7 c7a8", "", 1))
	if why, follows := e.Why(t.Context(), quickAnalyst()); len(why.Won) == 0 || len(follows) < 2 || why.Idea != "fork" {
		t.Errorf("%+v", why)
	}
}

func TestMiningFindsOnlyMistakesWithOneRefutation(t *testing.T) {
	mine := func(fen, moves string) []puzzles.Puzzle {
		return puzzles.NewMiner().Game(t.Context(), search.GameOf(chesstest.Game(t, board.Standard, fen, moves)), func(puzzles.ID) bool { return true })
	}
	if found := mine("", "e4 e5 Bc4 Nc6 Qh5 Nf6"); len(found) != 1 || !found[0].Has("mateIn1") || !found[0].Has("opening") || found[0].Rating > 1100 {
		t.Errorf("the scholar's mate gives %+v", found)
	}
	found := mine("r3k3/p6p/8/3N4/8/8/P5PP/6K1 b - - 0 11", "h6")
	if len(found) != 1 || len(found[0].Solution) != 3 || !found[0].Has("fork") {
		t.Errorf("the fork gives %+v", found)
	}
	if found := mine("", "e4 e5 Nf3 Qg5 Nc3 Qf4 d4 Qg5"); slices.ContainsFunc(found, func(p puzzles.Puzzle) bool { return p.Start.FullMove() == 4 }) {
		t.Error("a queen that can be taken in two ways is a puzzle")
	}
}

func TestASecondLookDropsAPuzzleWithTwoSolutions(t *testing.T) {
	twoKnights := strings.Replace(forkRow, "3N4", "1N1N4", 1)
	if miner := puzzles.NewMiner(); !miner.Confirm(t.Context(), &exerciseOf(t, forkRow).Puzzle) || miner.Confirm(t.Context(), &exerciseOf(t, twoKnights).Puzzle) {
		t.Error("one solution is not told from two")
	}
}

func TestAQuietSacrificeIsRatedFarAboveAFreeQueen(t *testing.T) {
	rate := func(fen, solution string) record.Rating {
		start := chesstest.Position(t, board.Standard, fen)
		p := puzzles.Puzzle{Start: start, Solution: chesstest.Moves(t, start, solution)}
		new(puzzles.Describer).Describe(&p)
		return p.Rating
	}
	easy, hard := rate("4k3/pp3ppp/8/3q4/4P3/8/PP3PPP/4K3 w - - 0 1", "exd5"), rate("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "Ra6 bxa6 b7")
	if easy > 1000 || hard < easy+500 {
		t.Errorf("they are rated %d and %d", easy, hard)
	}
}

// attempt logs one try at the next puzzle of a source.
func attempt(t *testing.T, source train.Source, log *train.Log, solved bool) (*puzzles.Exercise, *train.Log) {
	next, err := source.Next(t.Context(), log)
	must(t, err)
	made := next.Attempt(next.Start())
	made.At, made.Solved = log.Now, solved
	return next.(*puzzles.Exercise), log.With(made)
}

func TestPuzzlesFollowTheRatingOfTheirMotif(t *testing.T) {
	l, log := newLibrary(t), train.NewLog(nil, noon)
	forks, pins := &puzzles.Source{Library: l, Random: random(), Theme: "fork"}, &puzzles.Source{Library: l, Random: random(), Theme: "pin"}
	var fork, pin *puzzles.Exercise
	for range 8 {
		fork, log = attempt(t, forks, log, true)
		pin, log = attempt(t, pins, log, false)
	}
	progress := puzzles.ProgressIn(log)
	good, bad, overall := progress.RatingAt("fork"), progress.RatingAt("pin"), progress.Rating.Rating()
	if !fork.Has("fork") || !pin.Has("pin") || fork.Rating < pin.Rating+150 || good <= overall || overall <= bad || progress.Tried != 16 || progress.Solved != 8 {
		t.Errorf("the puzzles are rated %d and %d, and the player %d, %d and %d", fork.Rating, pin.Rating, good, bad, overall)
	}
}

func TestAMotifThatWasSolvedIsNoWeaknessHoweverTheRatingRises(t *testing.T) {
	l, log := newLibrary(t), train.NewLog(nil, noon)
	first, log := attempt(t, &puzzles.Source{Library: l, Random: random(), Theme: "fork", Known: 1800}, log, true)
	for pins := (&puzzles.Source{Library: l, Random: random(), Theme: "pin"}); len(log.Of("")) < 8; {
		_, log = attempt(t, pins, log, true)
	}
	progress := puzzles.ProgressIn(log)
	if edge, tried := progress.Edge("fork"); !tried || edge <= 0 || first.Rating < 1600 || progress.Rating.Rating() < 1900 {
		t.Errorf("from a puzzle of %d the rating is %d, and %+d at forks", first.Rating, progress.Rating.Rating(), edge)
	}
}

func TestOnlyAFailedPuzzleComesBackAndThenIsNotRatedAgain(t *testing.T) {
	l := newLibrary(t)
	source := &puzzles.Source{Library: l, Random: random()}
	_, log := attempt(t, source, train.NewLog(nil, noon), true)
	failed, log := attempt(t, source, log, false)
	if early, err := (&puzzles.Source{Library: l, OnlyDue: true}).Next(t.Context(), log); early != nil || err != nil {
		t.Errorf("it is back at once (%v)", err)
	}
	later := train.NewLog(log.Of(""), noon.AddDate(0, 0, 2))
	before := puzzles.ProgressIn(later)
	back, later := attempt(t, &puzzles.Source{Library: l, Random: random()}, later, true)
	if after := puzzles.ProgressIn(later); before.Due() != 1 || !back.Again || back.ID != failed.ID || !slices.Equal(back.Solution, failed.Solution) || after.Due() != 0 || after.Rating != before.Rating {
		t.Errorf("%+v came back, and the progress went from %+v to %+v", back, before, after)
	}
}

func TestAStreakGetsHarderAndCountsForNothing(t *testing.T) {
	streak, log := &puzzles.Streak{Library: newLibrary(t), Random: random()}, train.NewLog(nil, noon)
	first, _ := attempt(t, streak, log, true)
	var last *puzzles.Exercise
	for range 10 {
		last, log = attempt(t, streak, log, true)
	}
	if progress := puzzles.ProgressIn(log.With(puzzles.StreakAttempt(7), puzzles.StreakAttempt(3))); last.Rating < first.Rating+400 || progress.Tried != 0 || progress.BestStreak != 7 {
		t.Errorf("from %d to %d, with %+v", first.Rating, last.Rating, progress)
	}
}
