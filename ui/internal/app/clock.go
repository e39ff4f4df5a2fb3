package app

import (
	"time"

	"rookery/core/store"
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

// Visibility says whether the player can see the open game.
type Visibility uint8

// The clock runs only while the game is Visible. Background reviews rest unless it is Hidden.
const (
	Visible Visibility = iota
	// Covered is behind Settings.
	Covered
	// Hidden is on another screen.
	Hidden
)

// SetVisibility pauses a clock that goes out of sight, and later ends that pause, but never the player's own.
// A shared room's clock runs on, since a pause there takes both players.
func (s *Session) SetVisibility(now Visibility) {
	s.visibility = now
	s.holdReviews()
	s.pauseIfHidden()
	if paused := s.pausedHidden; now == Visible && paused != "" {
		s.pausedHidden = ""
		if paused == s.Room.Game().ID {
			s.Report(s.Room.SetPaused(false))
		}
	}
}

func (s *Session) pauseIfHidden() {
	if _, ticking := s.Room.Clock().Ticking(); ticking && s.visibility != Visible && !s.Room.Players().IsShared() {
		s.pausedHidden = s.Room.Game().ID
		s.Report(s.Room.SetPaused(true))
	}
}

// OpenRoom opens a listed game. Its clock stays paused until the player goes on.
func (s *Session) OpenRoom(id store.ID) error {
	err := s.Room.Open(id)
	if err == nil {
		s.pausedHidden = ""
		s.Remote.Connect()
	}
	return err
}
