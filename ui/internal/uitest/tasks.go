package uitest

import (
	"testing"

	"rookery/ui/internal/app/task"
)

// Tasks does background work at once on the test's goroutine, unless it is held.
type Tasks struct {
	*task.Runner
	held    bool
	waiting []func()
	answers *Queue // set while they are held
}

// NewTasks returns tasks that are not held.
func NewTasks(t *testing.T) *Tasks {
	tasks := &Tasks{}
	tasks.Runner = task.NewRunner(func(work func()) {
		if tasks.held {
			tasks.waiting = append(tasks.waiting, work)
		} else {
			work()
		}
	}, func(then func()) {
		if tasks.answers != nil {
			tasks.answers.Post(then)
		} else {
			then()
		}
	})
	t.Cleanup(tasks.Close)
	return tasks
}

// Hold keeps new work from starting until Release.
func (t *Tasks) Hold() { t.held = true }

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

// Close lets held work finish, and closes the runner.
func (t *Tasks) Close() {
	t.Release()
	t.Runner.Close()
}
