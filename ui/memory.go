package ui

import (
	"context"
	"runtime/debug"
	"time"

	"rookery/ui/internal/app/task"
	"rookery/ui/internal/screen"
)

// collectAfterEngines gives an engine's tables back once it has rested. A collection that came
// while they were in use would let the heap grow to twice their size, and stay there.
func (w *window) collectAfterEngines() {
	const rest = 2 * time.Second
	var timer task.Latest
	var inUse bool
	collect := func() {
		inUse = w.Router.At(screen.Study) // The analysis may keep its table until Study is left.
		go debug.FreeOSMemory()
	}
	worked := func() {
		inUse = true
		timer.After(w.Tasks, rest, collect)
	}
	always := context.Background()
	w.ReviewsChanged.Subscribe(always, worked)
	w.AnalysisChanged.Subscribe(always, worked)
	w.Router.Moved.Subscribe(always, func() {
		if inUse {
			timer.After(w.Tasks, rest, collect)
		}
	})
}
