package task

import (
	"context"
	"time"
)

// Latest is work of which only the newest counts: each start cancels the one before, and drops its result.
type Latest struct{ cancel context.CancelFunc }

// Start begins work at once.
func (l *Latest) Start(r *Runner, work Work) { r.spawn(l.replace(r, work)) }

// After calls a function on the owner's goroutine after a wait.
func (l *Latest) After(r *Runner, wait time.Duration, call func()) {
	ctx := l.renew(r)
	stop := r.scheduler.AfterFunc(wait, func() { r.deliver(ctx, call) })
	context.AfterFunc(ctx, func() { stop() })
}

// Cancel gives up the work or the wait in progress, if any.
func (l *Latest) Cancel() {
	if l.cancel != nil {
		l.cancel()
	}
}

func (l *Latest) renew(r *Runner) (ctx context.Context) {
	l.Cancel()
	ctx, l.cancel = context.WithCancel(r.ctx)
	return ctx
}

func (l *Latest) replace(r *Runner, work Work) func() {
	ctx := l.renew(r)
	return func() {
		if ctx.Err() == nil {
			r.deliver(ctx, work(ctx))
		}
	}
}

// Serial is Latest for work that must not overlap, such as the searches of one engine.
type Serial struct {
	latest Latest
	idle   chan struct{} // closed when the last job has returned
}

// Start cancels the work in progress, and begins once that has returned.
func (s *Serial) Start(r *Runner, work Work) { s.Queue(r, s.latest.replace(r, work)) }

// Cancel gives up the work in progress, if any.
func (s *Serial) Cancel() { s.latest.Cancel() }

// Queue adds a job that nothing cancels, such as releasing the engine.
func (s *Serial) Queue(r *Runner, job func()) {
	before, done := s.idle, make(chan struct{})
	s.idle = done
	r.spawn(func() {
		defer close(done)
		if before != nil {
			<-before
		}
		job()
	})
}
