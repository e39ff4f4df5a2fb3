package task

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// owner stands in for the Session's goroutine. Its time is synctest's.
type owner struct {
	*Runner
	posted chan func()
	log    []string
}

func asOwner(t *testing.T, test func(*owner)) {
	synctest.Test(t, func(*testing.T) {
		o := &owner{posted: make(chan func(), 100)}
		o.Runner = NewRunner(Real(func(call func()) { o.posted <- call }))
		defer o.Close()
		test(o)
	})
}

func (o *owner) note(word string) func() { return func() { o.log = append(o.log, word) } }

// want lets a second pass, makes the calls that are waiting, and checks what they noted.
func (o *owner) want(t *testing.T, words ...string) {
	t.Helper()
	time.Sleep(time.Second)
	synctest.Wait()
	for o.log = nil; len(o.posted) > 0; {
		(<-o.posted)()
	}
	if !slices.Equal(o.log, words) {
		t.Errorf("delivered %q, want %q", o.log, words)
	}
}

func TestCloseCancelsWaitsAndDeliversNothing(t *testing.T) {
	asOwner(t, func(o *owner) {
		finished := false
		o.Go(func(ctx context.Context) func() {
			<-ctx.Done()
			finished = true
			return o.note("late")
		})
		o.Close()
		if !finished {
			t.Error("Close did not wait")
		}
		o.want(t)
	})
}

func TestCancelledWorkStillReports(t *testing.T) {
	asOwner(t, func(o *owner) {
		o.Go(func(ctx context.Context) func() {
			<-ctx.Done()
			return o.note("cut short")
		})()
		o.want(t, "cut short")
	})
}

func TestAnAnswerAlreadyInTheQueueIsDroppedByTheNextStart(t *testing.T) {
	asOwner(t, func(o *owner) {
		var latest Latest
		latest.Start(o.Runner, func(context.Context) func() { return o.note("old") })
		synctest.Wait()
		latest.Start(o.Runner, func(context.Context) func() { return o.note("new") })
		o.want(t, "new")
		latest.After(o.Runner, time.Millisecond, o.note("old"))
		latest.After(o.Runner, 2*time.Millisecond, o.note("new"))
		o.want(t, "new")
	})
}

func TestSerialWorkNeverOverlaps(t *testing.T) {
	asOwner(t, func(o *owner) {
		var serial Serial
		state := "idle"
		serial.Start(o.Runner, func(ctx context.Context) func() {
			state = "searching"
			<-ctx.Done()
			time.Sleep(time.Millisecond)
			state = "stopped"
			return o.note("old")
		})
		synctest.Wait()
		serial.Queue(o.Runner, func() { state += ", released" })
		serial.Start(o.Runner, func(context.Context) func() { return o.note(state) })
		o.want(t, "stopped, released")
	})
}

func TestAThrottleKeepsOnlyTheNewestUpdate(t *testing.T) {
	asOwner(t, func(o *owner) {
		throttle := o.Throttle(context.Background())
		for _, word := range []string{"1", "2", "3"} {
			throttle.Post(o.note(word))
			time.Sleep(throttleInterval * 2)
		}
		o.want(t, "3")
	})
}
