package opponent

import "context"

// Post runs a function on the goroutine that owns the room, without waiting for it.
type Post func(func())

// worker runs jobs off the room's goroutine, one after another, because an
// engine makes one search at a time.
type worker struct {
	post   Post
	cancel context.CancelFunc
	idle   chan struct{} // closed when the last job has returned
}

// start replaces the job in hand. What a job returns is run on the room's
// goroutine, unless the job has been stopped by then.
func (w *worker) start(job func(context.Context) (deliver func())) {
	w.stop()
	ctx, cancel := context.WithCancel(context.Background())
	w.cancel = cancel
	w.queue(func() {
		if ctx.Err() != nil {
			return
		}
		if deliver := job(ctx); ctx.Err() == nil {
			w.post(func() {
				if ctx.Err() == nil {
					deliver()
				}
			})
		}
	})
}

// queue adds a chore that nothing stops.
func (w *worker) queue(chore func()) {
	before, done := w.idle, make(chan struct{})
	w.idle = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		chore()
	}()
}

func (w *worker) stop() {
	if w.cancel != nil {
		w.cancel()
	}
}

func (w *worker) close() {
	w.stop()
	if w.idle != nil {
		<-w.idle
	}
}
