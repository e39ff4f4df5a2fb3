package console

import (
	"rookery/core/board"
	"rookery/ui/internal/text"
)

// clockTicked prints only if the clock has stopped: a flag fell, or the machine was suspended.
func (c *console) clockTicked() {
	if _, ticking := c.Room.Clock().Ticking(); !ticking {
		c.attempt(c.showClockChange)
	}
}

func (c *console) pause([]string) error {
	if _, err := c.Room.State().Turn(); err != nil {
		return err
	}
	switch {
	case !c.Room.Game().Control.Timed():
		return refuse("console.no-clock", nil)
	case !c.Room.CanPause():
		return refuse("console.clock-waits", nil)
	}
	if c.Room.Players().IsShared() {
		return c.TogglePause() // The clock is shown once the other player agrees.
	}
	return andThen(c.TogglePause(), c.showClockChange)
}

func (c *console) showClockChange() error {
	c.showClock()
	if c.decided() {
		return c.showResult()
	}
	return nil
}

func (c *console) showClock() {
	c.shared.paused = c.Room.Paused()
	if !c.Room.Game().Control.Timed() {
		return
	}
	left := c.Room.Clock().Left()
	times := text.Args{"White": text.TimeLeft(left[board.White]), "Black": text.TimeLeft(left[board.Black])}
	switch {
	case !c.Room.Paused():
		c.say(text.Format("console.clock", times))
	case c.Room.Players().IsShared():
		c.say(text.Format("console.clock-paused-shared", times))
	default:
		c.say(text.Format("console.clock-paused", times))
	}
}
