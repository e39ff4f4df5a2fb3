package apptest

import (
	"slices"
	"sync"
	"testing"
	"time"

	"rookery/ui/internal/app/task"
)

// Tasks does background work at once on the test's goroutine, unless it is held. Its timers go off only in Pass.
type Tasks struct {
	held    bool
	waiting []func()
	answers *Queue // set while they are held

	// mu is for stopping a timer, which any goroutine may do.
	mu      sync.Mutex
	elapsed time.Duration
	timers  []*timer
}

type timer struct {
	due  time.Duration
	call func()
}

// Scheduler returns these tasks for a runner.
func (t *Tasks) Scheduler() task.Scheduler {
	return task.Scheduler{Go: t.start, Post: t.post, AfterFunc: t.afterFunc}
}

// NewRunner returns a runner on new tasks, until the test ends.
func NewRunner(t testing.TB) (*task.Runner, *Tasks) {
	tasks := &Tasks{}
	runner := task.NewRunner(tasks.Scheduler())
	t.Cleanup(func() {
		tasks.Release()
		runner.Close()
	})
	return runner, tasks
}

func (t *Tasks) start(work func()) {
	if t.held {
		t.waiting = append(t.waiting, work)
	} else {
		work()
	}
}

func (t *Tasks) post(then func()) {
	if t.answers != nil {
		t.answers.Post(then)
	} else {
		then()
	}
}

func (t *Tasks) afterFunc(wait time.Duration, call func()) (stop func() bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	added := &timer{t.elapsed + wait, call}
	t.timers = append(t.timers, added)
	return func() bool { return len(t.take(func(other *timer) bool { return other == added })) > 0 }
}

func (t *Tasks) take(wanted func(*timer) bool) (taken []*timer) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.timers = slices.DeleteFunc(t.timers, func(one *timer) bool {
		if wanted(one) {
			taken = append(taken, one)
		}
		return wanted(one)
	})
	return taken
}

// Pass lets time go by, sets off the timers that are then due, and counts them.
func (t *Tasks) Pass(span time.Duration) int {
	t.elapsed += span
	due := t.take(func(one *timer) bool { return one.due <= t.elapsed })
	for _, one := range due {
		one.call()
	}
	return len(due)
}

// Hold keeps new work from starting until Release.
func (t *Tasks) Hold() { t.held = true }

// HoldNoMore leaves the held work waiting for Release, and lets new work through.
func (t *Tasks) HoldNoMore() { t.held = false }

// Waiting counts the work that is held.
func (t *Tasks) Waiting() int { return len(t.waiting) }

// HoldAnswers lets work finish, but keeps the window from hearing of it.
func (t *Tasks) HoldAnswers() { t.answers = &Queue{} }

// DeliverAnswers lets the held answers through, and holds no more.
func (t *Tasks) DeliverAnswers() {
	if answers := t.answers; answers != nil {
		t.answers = nil
		answers.Deliver()
	}
}

// Release delivers the held answers, and does the work that is waiting,
// the latest first, which is the order that a screen least expects.
func (t *Tasks) Release() {
	t.DeliverAnswers()
	for t.held = false; len(t.waiting) > 0; {
		last := len(t.waiting) - 1
		work := t.waiting[last]
		t.waiting = t.waiting[:last]
		work()
	}
}
