package server

import (
	"context"
	"slices"
)

// queue runs the engine's work in order while commands are still being read. A script
// can therefore send one go after another, and stop still works.
type queue struct{ jobs []*job }

type job struct {
	cancel context.CancelFunc
	// infinite work ends only when it is stopped, as does pondering.
	infinite bool
	// pondering is closed and set to nil by ponderhit.
	pondering chan struct{}
	done      chan struct{}
}

func (q *queue) start(j *job, work func(context.Context)) {
	var ahead chan struct{}
	if !q.idle() {
		ahead = q.jobs[len(q.jobs)-1].done
	}
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel, j.done = cancel, make(chan struct{})
	q.jobs = append(q.jobs, j)
	go func() {
		defer close(j.done)
		defer cancel()
		if ahead != nil {
			<-ahead
		}
		work(ctx)
	}()
}

// runBrief runs short work at once if the queue is idle, so that it is done before the next readyok.
func (q *queue) runBrief(work func()) {
	if q.idle() {
		work()
		return
	}
	q.start(&job{}, func(context.Context) { work() })
}

func (q *queue) idle() bool {
	q.jobs = slices.DeleteFunc(q.jobs, func(j *job) bool {
		select {
		case <-j.done:
			return true
		default:
			return false
		}
	})
	return len(q.jobs) == 0
}

func (q *queue) ponderHit() {
	for _, j := range q.jobs {
		if j.pondering != nil {
			close(j.pondering)
			j.pondering = nil
		}
	}
}

func (q *queue) stop() {
	for _, j := range q.jobs {
		j.cancel()
	}
}

func (q *queue) stopEndless() {
	for _, j := range q.jobs {
		if j.infinite || j.pondering != nil {
			j.cancel()
		}
	}
}

// finish lets searches reach their limits, and stops those that have none.
func (q *queue) finish() {
	q.stopEndless()
	for _, j := range q.jobs {
		<-j.done
	}
}

func (q *queue) abort() {
	q.stop()
	q.finish()
}
