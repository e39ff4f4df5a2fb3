// Package task runs slow work off the window's goroutine, and brings its results back.
package task

import (
	"context"
	"sync"
	"time"
)

// Runner starts work for one window. Only that window's goroutine may call it.
type Runner struct {
	start, post func(func())
	ctx         context.Context
	stop        context.CancelFunc
	running     sync.WaitGroup
}

// Background starts a goroutine.
func Background(work func()) { go work() }

// NewRunner returns a runner that begins work with start, and reaches the window with post.
func NewRunner(start, post func(func())) *Runner {
	ctx, stop := context.WithCancel(context.Background())
	return &Runner{start: start, post: post, ctx: ctx, stop: stop}
}

// Context returns a context that ends when the runner closes, if not before.
func (r *Runner) Context() (context.Context, context.CancelFunc) { return context.WithCancel(r.ctx) }

// Go does some work, and then calls what that returns on the window's goroutine.
func (r *Runner) Go(work func() (then func())) {
	r.running.Add(1)
	r.start(func() {
		defer r.running.Done()
		r.deliver(work())
	})
}

func (r *Runner) deliver(then func()) {
	if r.ctx.Err() != nil {
		return
	}
	r.post(func() {
		if r.ctx.Err() == nil {
			then()
		}
	})
}

// Ticker returns a way for one worker to show progress. It drops most calls,
// because Fyne's queue has no bound.
func (r *Runner) Ticker() func(show func()) {
	const pause = 80 * time.Millisecond
	var last time.Time
	return func(show func()) {
		if time.Since(last) >= pause {
			last = time.Now()
			r.deliver(show)
		}
	}
}

// Close cancels all work and waits for it. No result is delivered afterwards.
func (r *Runner) Close() {
	r.stop()
	r.running.Wait()
}

// Latest is a question of which only the newest asking counts.
type Latest struct{ cancel context.CancelFunc }

// Ask cancels the last asking and drops its answer.
func (l *Latest) Ask(r *Runner, work func(context.Context) (then func())) {
	l.Drop()
	ctx, cancel := r.Context()
	l.cancel = cancel
	r.Go(func() func() {
		if ctx.Err() != nil {
			return func() {}
		}
		then := work(ctx)
		return func() {
			if ctx.Err() == nil {
				then()
			}
		}
	})
}

// Drop gives up the asking in hand, if there is one.
func (l *Latest) Drop() {
	if l.cancel != nil {
		l.cancel()
	}
}
