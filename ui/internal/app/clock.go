package app

import (
	"time"

	"rookery/ui/internal/app/task"
)

// tickInterval is short enough to show tenths of a second.
const tickInterval = 40 * time.Millisecond

// timers run only while the clock ticks or a save has failed, so an idle program sleeps.
type timers struct{ tick, retry timer }

type timer struct {
	task.Latest
	armed bool
}

func (s *Session) adjustTimers() {
	_, ticking := s.Room.Clock().Ticking()
	s.keepCalling(&s.timers.tick, ticking, tickInterval, s.Tick)
	s.keepCalling(&s.timers.retry, s.Room.SaveError() != nil, s.Config.SaveRetry, func() { s.Report(s.Room.Sync()) })
}

// keepCalling starts each wait only after the call before it, so calls never pile up.
func (s *Session) keepCalling(t *timer, wanted bool, interval time.Duration, call func()) {
	switch {
	case !wanted:
		t.Cancel()
	case !t.armed:
		t.After(s.Tasks, interval, func() {
			call()
			t.armed = false
			s.adjustTimers()
		})
	}
	t.armed = wanted
}

// Tick reads the time if the clock is running, and ends the game if a flag has fallen.
func (s *Session) Tick() {
	if _, ticking := s.Room.Clock().Ticking(); !ticking {
		return
	}
	if err := s.Room.Tick(); err != nil {
		s.Report(err)
		return
	}
	s.ClockTicked.Publish()
}
