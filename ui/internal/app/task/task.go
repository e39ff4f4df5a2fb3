// Package task runs slow work in the background, and brings its results back to the
// goroutine that owns the Session. It cancels work, throttles progress and drops
// stale answers.
package task

import (
	"context"
	"sync"
	"time"
)

// Work runs in the background. It returns what to do with its result on the owner's goroutine, or nil.
type Work func(context.Context) (then func())

// Scheduler is how a Runner reaches goroutines and time. Tests bring their own.
type Scheduler struct {
	Go func(func())
	// Post has the owner's goroutine call a function. It may drop it at shutdown.
	Post      func(func())
	AfterFunc func(time.Duration, func()) (stop func() bool)
}

// Real returns the scheduler of real goroutines and timers.
func Real(post func(func())) Scheduler {
	return Scheduler{
		Go:        func(work func()) { go work() },
		Post:      post,
		AfterFunc: func(wait time.Duration, call func()) func() bool { return time.AfterFunc(wait, call).Stop },
	}
}

// Runner starts work, and waits for it at the end.
type Runner struct {
	scheduler Scheduler
	ctx       context.Context
	stop      context.CancelFunc
	running   sync.WaitGroup
}

// NewRunner returns a runner. Call Close at the end.
func NewRunner(scheduler Scheduler) *Runner {
	ctx, stop := context.WithCancel(context.Background())
	return &Runner{scheduler: scheduler, ctx: ctx, stop: stop}
}

// Go starts work. Its result is delivered even after cancel, so that the caller
// learns how far it got, but never after Close.
func (r *Runner) Go(work Work) (cancel context.CancelFunc) {
	ctx, cancel := context.WithCancel(r.ctx)
	r.spawn(func() {
		then := work(ctx)
		cancel()
		r.deliver(r.ctx, then)
	})
	return cancel
}

// Context ends when the runner closes.
func (r *Runner) Context() context.Context { return r.ctx }

// Post has the owner's goroutine call a function, unless the runner closes first. Any goroutine may call it.
func (r *Runner) Post(call func()) { r.deliver(r.ctx, call) }

// Close cancels all work and waits for it.
func (r *Runner) Close() {
	r.stop()
	r.running.Wait()
}

func (r *Runner) spawn(work func()) {
	r.running.Add(1)
	r.scheduler.Go(func() {
		defer r.running.Done()
		work()
	})
}

// deliver checks twice, since ctx may end while the call waits in the owner's queue.
func (r *Runner) deliver(ctx context.Context, then func()) {
	if then == nil || ctx.Err() != nil {
		return
	}
	r.scheduler.Post(func() {
		if ctx.Err() == nil {
			then()
		}
	})
}
