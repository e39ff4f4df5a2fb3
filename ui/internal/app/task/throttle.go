package task

import (
	"context"
	"sync"
	"time"
)

// throttleInterval is the least time between two updates.
const throttleInterval = 80 * time.Millisecond

// Throttle passes on a worker's progress. It keeps at most one update in the owner's
// queue, because Fyne's has no bound. Any goroutine may use it.
type Throttle struct {
	runner *Runner
	ctx    context.Context

	mu sync.Mutex
	// waiting is the newest update, or nil when none is on its way.
	waiting  func()
	lastSent time.Time
}

// Throttle returns a throttle that drops its updates once ctx has ended.
func (r *Runner) Throttle(ctx context.Context) *Throttle {
	return &Throttle{runner: r, ctx: ctx, lastSent: time.Now()}
}

// Post has the owner's goroutine call update soon, unless a newer one replaces it. It never waits.
func (t *Throttle) Post(update func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.waiting == nil {
		t.runner.scheduler.AfterFunc(throttleInterval-time.Since(t.lastSent), func() { t.runner.deliver(t.ctx, t.send) })
	}
	t.waiting = update
}

func (t *Throttle) send() {
	t.mu.Lock()
	update := t.waiting
	t.waiting, t.lastSent = nil, time.Now()
	t.mu.Unlock()
	update()
}
