package ui

import (
	"runtime/debug"
	"time"

	"rookery/core/board"
	"rookery/core/opening"
)

// nameOpenings reads the openings' names once a game needs them, and not at every launch.
func (w *window) nameOpenings() { w.nameOpeningsAfter(0) }

// nameOpeningsAfter lets a window that is starting have the processor first.
func (w *window) nameOpeningsAfter(wait time.Duration) {
	if game := w.room.Record(); w.naming || !game.Exists() || game.Rules() != board.Standard || game.Len() == 0 {
		return
	}
	w.naming = true
	ctx, cancel := w.tasks.Context()
	w.tasks.Go(func() func() {
		defer cancel()
		select {
		case <-ctx.Done():
			return func() {}
		case <-time.After(wait):
		}
		if opening.Load(); wait > 0 {
			debug.FreeOSMemory() // This came too late for spareStartUp.
		}
		return func() { w.play.NameOpenings() }
	})
}
