package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"rookery/ui/internal/sound"
)

const retrySavingEvery = 5 * time.Second

// heartbeat ticks the clock and retries a failed save, and is still when there
// is neither. As an animation it runs on the goroutine that owns the room.
type heartbeat struct {
	window    *window
	beat      *fyne.Animation
	lastRetry time.Time
}

func (h *heartbeat) adjust() {
	_, ticking := h.window.room.Clock().Ticking()
	switch needed := ticking || h.window.room.SaveError() != nil; {
	case needed && h.beat == nil:
		h.lastRetry = time.Now()
		h.beat = &fyne.Animation{Duration: time.Minute, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { h.tick() }}
		h.beat.Start()
	case !needed && h.beat != nil:
		h.beat.Stop()
		h.beat = nil
	}
}

func (h *heartbeat) tick() {
	w := h.window
	w.play.Attempt(w.room.Tick())
	w.play.DrawClocks()
	if !w.room.ComputerToMove() && w.cues.runningLow(w.room.Game().Control, w.room.Clock()) {
		w.sound(sound.LowTime)
	}
	if w.room.SaveError() != nil && time.Since(h.lastRetry) >= retrySavingEvery {
		w.play.Attempt(w.room.Sync())
		h.lastRetry = time.Now()
	}
}
