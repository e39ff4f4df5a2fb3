package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/room"
)

const retrySavingEvery = 5 * time.Second

// heartbeat ticks the clock and retries a failed save, and is still when there
// is neither. As an animation it runs on the goroutine that owns the room.
type heartbeat struct {
	room      *room.Room
	onTick    func()
	report    func(error)
	beat      *fyne.Animation
	lastRetry time.Time
}

func (h *heartbeat) adjust() {
	_, ticking := h.room.Clock().Ticking()
	switch needed := ticking || h.room.SaveError() != nil; {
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
	h.report(h.room.Tick())
	h.onTick()
	if h.room.SaveError() != nil && time.Since(h.lastRetry) >= retrySavingEvery {
		h.report(h.room.Sync())
		h.lastRetry = time.Now()
	}
}
