// Package importqueue is the one path by which games and positions are opened,
// whether they come from the menu, a drop, the clipboard, a site or the command line.
package importqueue

import (
	"context"

	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/pgn"
	"rookery/ui/internal/app/task"
)

// Queue imports one thing at a time in the background.
type Queue struct {
	Library *library.Library
	Online  *online.Client
	Tasks   *task.Runner
	// OnProgress is called whenever Status has changed.
	OnProgress func()
	// OnDone is called when nothing is left waiting, or a cancelled import has ended.
	OnDone func(Outcome)
	// OnQuestion is called for a file that is not Unicode, before any of it is stored.
	OnQuestion func(EncodingQuestion)

	status  Status
	waiting []Item
	outcome Outcome
	cancel  context.CancelFunc
}

// Status is what the queue is doing.
type Status struct {
	Busy bool
	Name string
	library.Progress
	Waiting int
	// Fetch is set while games come from a site, and Fetched is then how far that is.
	Fetch   *online.Request
	Fetched online.Progress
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

// Cancel ends the import in progress, which keeps its whole games, and drops those that are waiting.
func (q *Queue) Cancel() {
	if !q.status.Busy {
		return
	}
	for _, item := range q.waiting {
		q.outcome.unread = append(q.outcome.unread, item.name)
	}
	// The item in progress may have ended already, so its result cannot be relied on to show this.
	q.outcome.cancelled, q.waiting = true, nil
	q.cancel()
}

func (q *Queue) next() {
	item := q.waiting[0]
	q.waiting = q.waiting[1:]
	q.begin(item)
}

func (q *Queue) begin(item Item) {
	q.status = Status{Busy: true, Name: item.name, Fetch: item.fetch}
	q.OnProgress()
	if item.fetch != nil {
		q.cancel = q.Tasks.Go(func(ctx context.Context) func() { return q.fetch(ctx, *item.fetch) })
		return
	}
	q.cancel = q.Tasks.Go(func(ctx context.Context) func() {
		throttle := q.Tasks.Throttle(ctx)
		show := func(progress library.Progress) {
			throttle.Post(func() {
				q.status.Progress = progress
				q.OnProgress()
			})
		}
		if sample := item.sample(ctx, show); !sample.Empty() {
			return func() { q.ask(item, sample) }
		}
		opened := item.open(ctx, q.Library, show)
		return func() { q.finish(&opened) }
	})
}

func (q *Queue) ask(item Item, sample pgn.Sample) {
	unread := &Result{Name: item.name, Err: context.Canceled}
	if q.outcome.cancelled {
		q.finish(unread)
		return
	}
	q.status.Progress = library.Progress{}
	q.OnProgress()
	others := len(q.waiting) // Files that arrive later are no part of the question.
	q.OnQuestion(EncodingQuestion{
		Name: item.name, Sample: sample, Others: others > 0,
		Answer: func(encoding pgn.Encoding, forOthers bool) {
			if forOthers {
				for i := range others {
					q.waiting[i].encoding = encoding
				}
			}
			item.encoding = encoding
			q.begin(item)
		},
		Cancel: func() {
			q.Cancel()
			q.finish(unread)
		},
	})
}

// finish keeps what was added after a cancel out of the cancelled outcome.
func (q *Queue) finish(opened *Result) {
	q.outcome.add(opened)
	if q.outcome.cancelled || len(q.waiting) == 0 {
		outcome := q.outcome
		q.status, q.outcome = Status{}, Outcome{}
		q.OnProgress()
		q.OnDone(outcome)
	}
	if len(q.waiting) > 0 {
		q.next()
	}
}

// EncodingQuestion holds up the queue until the player has said how a file is to be read.
type EncodingQuestion struct {
	Name   string
	Sample pgn.Sample
	// Others is set if more files are waiting.
	Others bool
	Answer func(encoding pgn.Encoding, forOthers bool)
	Cancel func()
}
