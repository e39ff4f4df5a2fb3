package analysis

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/settings"
	"rookery/ui/internal/app/task"
)

var threeLines = Options{Lines: 3}

// fakeEngine reports each millisecond that the side to move is a pawn up, until its time is over.
type fakeEngine struct {
	failure                   error
	started, closed, searches int
	searching                 bool
}

func (e *fakeEngine) analyst(name string) review.Analyst {
	return review.Analyst{Name: name, Start: func(context.Context) (engine.Instance, error) {
		e.started++
		return e, nil
	}}
}

func (e *fakeEngine) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (report search.Report, err error) {
	e.searches++
	e.searching = true
	position := game.Current()
	for depth := search.Depth(1); e.failure == nil && ctx.Err() == nil && (limits.MoveTime == 0 || report.Elapsed < limits.MoveTime); depth++ {
		report.Lines, report.Elapsed = nil, report.Elapsed+time.Millisecond
		for _, move := range position.AppendMoves(nil)[:limits.MultiPV] {
			report.Lines = append(report.Lines, search.Line{Score: search.Score{View: position.Turn(), Centipawns: 100}, Depth: depth, Moves: []board.Move{move}})
		}
		progress(report)
		time.Sleep(time.Millisecond)
	}
	e.searching = false
	return report, e.failure
}

func (*fakeEngine) NewGame(context.Context) error { return nil }

func (e *fakeEngine) Close() error {
	e.closed++
	return nil
}

// fixture is a window whose queue runs only in catchUp. Its time is synctest's.
type fixture struct {
	*Analyser
	fakeEngine
	posted chan func()
}

func withFixture(t *testing.T, test func(*testing.T, *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{posted: make(chan func(), 1000)}
		runner := task.NewRunner(task.Real(func(run func()) { f.posted <- run }))
		f.Analyser = New(runner, func() {})
		defer runner.Close()
		defer f.Stop()
		test(t, f)
	})
}

func pass(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

func (f *fixture) catchUp() {
	for len(f.posted) > 0 {
		(<-f.posted)()
	}
}

func gameOf(t *testing.T, moves string) record.Record {
	t.Helper()
	game := record.New(board.Start(board.Standard))
	for typed := range strings.FieldsSeq(moves) {
		move, err := game.Current().ParseTyped(typed)
		if err == nil {
			game, err = game.Play(move.Request())
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestOutputIsCoalescedAndTheSearchEnds(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.Follow(f.analyst(""), gameOf(t, "e4"), threeLines)
		pass(usualEffort + time.Second)
		if len(f.posted) != 1 || f.searching {
			t.Fatalf("a busy window was sent %d calls, and searching is %v", len(f.posted), f.searching)
		}
		f.catchUp()
		f.Follow(f.analyst(""), gameOf(t, "e4"), threeLines)
		if got := f.Result(); got.Thinking || len(got.Lines) != 3 || got.Lines[0].Score.Centipawns != -100 {
			t.Errorf("the result is %+v, want three final lines as White sees them", got.Lines)
		}
	})
}

func TestResultsOfAnEarlierPositionAreDropped(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.Follow(f.analyst(""), gameOf(t, "e4"), threeLines)
		pass(time.Second)
		f.Follow(f.analyst(""), gameOf(t, "e4 e5"), threeLines)
		f.catchUp()
		if len(f.Result().Lines) > 0 {
			t.Fatal("the lines of the earlier position were shown")
		}
		pass(time.Second)
		f.catchUp()
		if f.Result().Lines[0].Score.Centipawns != 100 || f.started != 1 {
			t.Errorf("%d engines gave %+v", f.started, f.Result().Lines)
		}
	})
}

func TestStopAndAChangeOfEngineLetTheEngineGo(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		var other fakeEngine
		f.Follow(f.analyst(""), gameOf(t, ""), threeLines)
		pass(time.Second)
		f.Follow(other.analyst("Other"), gameOf(t, ""), threeLines)
		pass(time.Second)
		if f.closed != 1 || !other.searching {
			t.Errorf("the first engine was closed %d times, and the second's searching is %v", f.closed, other.searching)
		}
		f.Stop()
		pass(time.Second)
		f.catchUp()
		if other.closed != 1 || len(f.Result().Lines) > 0 {
			t.Errorf("after Stop the engine was closed %d times, and the lines are %v", other.closed, f.Result().Lines)
		}
	})
}

func TestAFailedEngineIsLeftAloneUntilAfterStop(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.failure = errors.New("it died")
		for _, moves := range []string{"", "e4"} {
			f.Follow(f.analyst(""), gameOf(t, moves), threeLines)
			pass(time.Second)
			f.catchUp()
			if !errors.Is(f.Result().Err, f.failure) || f.searches != 1 {
				t.Fatalf("after %d searches the error is %v", f.searches, f.Result().Err)
			}
		}
		f.Stop()
		f.failure = nil
		f.Follow(f.analyst(""), gameOf(t, "e4"), threeLines)
		pass(time.Second)
		f.catchUp()
		if f.Result().Err != nil || len(f.Result().Lines) == 0 {
			t.Errorf("after a restart the error is %v", f.Result().Err)
		}
	})
}

func TestAFinishedGameIsNotSearched(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.Follow(f.analyst(""), gameOf(t, "f3 e5 g4 Qh4"), threeLines)
		pass(time.Second)
		if f.started > 0 || f.Result().Thinking {
			t.Errorf("%d engines were started", f.started)
		}
	})
}

// keepUp lets time go by with a window that keeps up.
func (f *fixture) keepUp(span time.Duration) {
	const step = 100 * time.Millisecond
	for ; span > 0; span -= step {
		pass(step)
		f.catchUp()
	}
}

func TestTheSearchGoesOnUntilItIsHalted(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.Effort = time.Second
		f.Follow(f.analyst(""), gameOf(t, "e4"), threeLines)
		f.keepUp(2 * time.Second)
		reached := f.Result().Lines[0].Depth
		f.KeepGoing()
		f.keepUp(f.Effort / 2)
		if got := f.Result(); !got.Thinking || got.Lines[0].Depth != reached {
			t.Fatalf("the depth went from %d to %d", reached, got.Lines[0].Depth)
		}
		f.Follow(f.analyst(""), gameOf(t, "e4 e5"), threeLines)
		f.keepUp(usualEffort + time.Second)
		if !f.searching {
			t.Fatal("the search of the next position ended by itself")
		}
		f.Halt()
		f.keepUp(time.Second)
		if got := f.Result(); f.searching || got.Thinking || len(got.Lines) != 3 {
			t.Fatalf("after Halt, searching is %v and the result is %+v", f.searching, got.Lines)
		}
		f.Follow(f.analyst(""), gameOf(t, "d4"), threeLines)
		f.keepUp(2 * time.Second)
		if f.searching || f.searches != 4 {
			t.Errorf("after %d searches, searching is %v", f.searches, f.searching)
		}
	})
}

func TestOnlyMoreLinesNeedAnotherSearch(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.Effort = time.Second
		for _, step := range []struct{ lines, searches int }{{3, 1}, {1, 1}, {settings.MaxAnalysisLines, 2}} {
			f.Follow(f.analyst(""), gameOf(t, ""), Options{Lines: step.lines})
			f.keepUp(2 * time.Second)
			if got := len(f.Result().Lines); got != step.lines || f.searches != step.searches {
				t.Errorf("%d lines after %d searches, want %+v", got, f.searches, step)
			}
		}
	})
}

func TestTheThreatComesBeforeTheLongSearch(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		options := Options{Lines: 1, Threat: true}
		f.Follow(f.analyst(""), gameOf(t, "e4"), options)
		f.KeepGoing()
		f.keepUp(3 * time.Second)
		if got := f.Result(); got.Threat.State != Threatened || got.Threat.Game.Start.Turn() != board.White || !f.searching {
			t.Errorf("the threat is %+v, and searching is %v", got.Threat.Line, f.searching)
		}
		for moves, want := range map[string]ThreatState{"e4 f5 Qh5": InCheck, "f3 e5 g4 Qh4": Unasked, "d4": Seeking} {
			f.Follow(f.analyst(""), gameOf(t, moves), options)
			if got := f.Result().Threat.State; got != want {
				t.Errorf("after %s the state is %v, want %v", moves, got, want)
			}
		}
	})
}
