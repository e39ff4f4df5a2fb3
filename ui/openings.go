package ui

import (
	"runtime/debug"
	"time"

	"rookery/core/board"
	"rookery/core/opening"
	"rookery/core/room"
	"rookery/ui/internal/app/task"
)

// openingNames reads the openings' names once a game needs them, and not at every launch.
type openingNames struct {
	room   *room.Room
	tasks  *task.Runner
	onRead func()
	asked  bool
}

// readIfNeeded can wait first, to let a window that is starting have the processor.
func (o *openingNames) readIfNeeded(wait time.Duration) {
	if game := o.room.Record(); o.asked || !game.Exists() || game.Rules() != board.Standard || game.Len() == 0 {
		return
	}
	o.asked = true
	ctx, cancel := o.tasks.Context()
	o.tasks.Go(func() func() {
		defer cancel()
		select {
		case <-ctx.Done():
			return func() {}
		case <-time.After(wait):
		}
		opening.Load()
		if wait > 0 {
			debug.FreeOSMemory() // This came too late for spareStartUp.
		}
		return o.onRead
	})
}

// repeat tells a screen that has been made afresh.
func (o *openingNames) repeat() {
	if o.asked {
		o.asked = false
		o.readIfNeeded(0)
	}
}
