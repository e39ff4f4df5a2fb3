package analysis

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// talker reports each millisecond that the side to move is a pawn up, until its time is over.
type talker struct {
	failure                   error
	started, closed, searches int
	searching                 bool
}

func (e *talker) analyst(name string) review.Analyst {
	return review.Analyst{Name: name, Start: func(context.Context) (review.Engine, error) {
		e.started++
		return e, nil
	}}
}

func (e *talker) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (report search.Report, err error) {
	e.searches++
	e.searching = true
	position := game.Current()
	for depth := search.Depth(1); e.failure == nil && ctx.Err() == nil && report.Elapsed < limits.MoveTime; depth++ {
		report.Lines, report.Elapsed = nil, report.Elapsed+time.Millisecond
		for _, move := range position.AppendMoves(nil)[:limits.Lines] {
			report.Lines = append(report.Lines, search.Line{Score: search.Score{View: position.Turn(), Centipawns: 100}, Depth: depth, Moves: []board.Move{move}})
		}
		progress(report)
		time.Sleep(time.Millisecond)
	}
	e.searching = false
	return report, e.failure
}

func (*talker) NewGame(context.Context) error { return nil }

func (e *talker) Close() error {
	e.closed++
	return nil
}

// desk is a window whose queue runs only in catchUp. Its time is synctest's.
type desk struct {
	*Analyser
	talker
	posted chan func()
}

func atDesk(t *testing.T, test func(*testing.T, *desk)) {
	synctest.Test(t, func(t *testing.T) {
		d := &desk{posted: make(chan func(), 1000)}
		d.Analyser = New(func(run func()) { d.posted <- run }, func() {})
		defer d.Analyser.Close()
		test(t, d)
	})
}

func pass(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

func (d *desk) catchUp() {
	for len(d.posted) > 0 {
		(<-d.posted)()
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
	atDesk(t, func(t *testing.T, d *desk) {
		d.Follow(d.analyst(""), gameOf(t, "e4"))
		pass(usualEffort + time.Second)
		if len(d.posted) != 1 || d.searching {
			t.Fatalf("a busy window was sent %d calls, and searching is %v", len(d.posted), d.searching)
		}
		d.catchUp()
		d.Follow(d.analyst(""), gameOf(t, "e4"))
		if got := d.Result(); got.Thinking || len(got.Lines) != Lines || got.Lines[0].Score.Centipawns != -100 {
			t.Errorf("the result is %+v, want three final lines as White sees them", got.Lines)
		}
	})
}

func TestNewsOfAnEarlierPositionIsDropped(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.Follow(d.analyst(""), gameOf(t, "e4"))
		pass(time.Second)
		d.Follow(d.analyst(""), gameOf(t, "e4 e5"))
		d.catchUp()
		if len(d.Result().Lines) > 0 {
			t.Fatal("the lines of the earlier position were shown")
		}
		pass(time.Second)
		d.catchUp()
		if d.Result().Lines[0].Score.Centipawns != 100 || d.started != 1 {
			t.Errorf("%d engines gave %+v", d.started, d.Result().Lines)
		}
	})
}

func TestRestAndAChangeOfEngineLetTheEngineGo(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		var other talker
		d.Follow(d.analyst(""), gameOf(t, ""))
		pass(time.Second)
		d.Follow(other.analyst("Other"), gameOf(t, ""))
		pass(time.Second)
		if d.closed != 1 || !other.searching {
			t.Errorf("the first engine was closed %d times, and the second's searching is %v", d.closed, other.searching)
		}
		d.Rest()
		pass(time.Second)
		d.catchUp()
		if other.closed != 1 || len(d.Result().Lines) > 0 {
			t.Errorf("at rest the engine was closed %d times, and the lines are %v", other.closed, d.Result().Lines)
		}
	})
}

func TestAFailedEngineIsLeftAloneUntilAfterRest(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.failure = errors.New("it died")
		for _, moves := range []string{"", "e4"} {
			d.Follow(d.analyst(""), gameOf(t, moves))
			pass(time.Second)
			d.catchUp()
			if !errors.Is(d.Result().Err, d.failure) || d.searches != 1 {
				t.Fatalf("after %d searches the error is %v", d.searches, d.Result().Err)
			}
		}
		d.Rest()
		d.failure = nil
		d.Follow(d.analyst(""), gameOf(t, "e4"))
		pass(time.Second)
		d.catchUp()
		if d.Result().Err != nil || len(d.Result().Lines) == 0 {
			t.Errorf("after a restart the error is %v", d.Result().Err)
		}
	})
}

func TestAFinishedGameIsNotSearched(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.Follow(d.analyst(""), gameOf(t, "f3 e5 g4 Qh4"))
		pass(time.Second)
		if d.started > 0 || d.Result().Thinking {
			t.Errorf("%d engines were started", d.started)
		}
	})
}
