// Package importer is the one path by which games and positions are opened,
// whether they come from the menu, a drop, the clipboard or the command line.
package importer

import (
	"context"

	"rookery/core/library"
	"rookery/ui/internal/task"
)

// Queue imports one thing at a time in the background. It has no widgets, so it outlasts a change of language.
type Queue struct {
	Library *library.Library
	Tasks   *task.Runner
	// OnProgress is called whenever Status has changed.
	OnProgress func()
	// OnDone is called when nothing is left waiting.
	OnDone func(Outcome)

	status  Status
	waiting []Item
	dropped Outcome // kept apart, to come after the result of the item in hand
	outcome Outcome
	cancel  context.CancelFunc
}

// Status is what the queue is doing.
type Status struct {
	Busy bool
	Name string
	library.Progress
	Waiting int
}

// Status returns what the queue is doing.
func (q *Queue) Status() Status {
	status := q.status
	status.Waiting = len(q.waiting)
	return status
}

// Add puts items behind those that are waiting.
func (q *Queue) Add(items ...Item) {
	q.waiting = append(q.waiting, items...)
	if q.status.Busy {
		q.OnProgress()
	} else if len(items) > 0 {
		q.next()
	}
}

// stop ends the import in hand, which keeps its whole games, and drops those that are waiting.
func (q *Queue) stop() {
	if !q.status.Busy {
		return
	}
	// The item in hand may have ended already, and then only these show that the player cancelled.
	for _, item := range q.waiting {
		q.dropped = append(q.dropped, Result{Name: item.name, Err: errUnopened})
	}
	q.waiting = nil
	q.cancel()
}

func (q *Queue) next() {
	if len(q.waiting) == 0 {
		outcome := q.outcome
		q.status, q.outcome = Status{}, nil
		q.OnProgress()
		q.OnDone(outcome)
		return
	}
	item := q.waiting[0]
	ctx, cancel := q.Tasks.Context()
	q.waiting, q.status, q.cancel = q.waiting[1:], Status{Busy: true, Name: item.name}, cancel
	q.OnProgress()
	tick := q.Tasks.Ticker()
	q.Tasks.Go(func() func() {
		defer cancel()
		result := item.open(ctx, q.Library, func(progress library.Progress) {
			tick(func() {
				q.status.Progress = progress
				q.OnProgress()
			})
		})
		return func() {
			q.outcome, q.dropped = append(append(q.outcome, result), q.dropped...), nil
			q.next()
		}
	})
}
