package console

import (
	"rookery/core/board"
	"rookery/ui/internal/text"
)

// tick speaks only if the clock stops: a flag fell, or the computer slept.
func (c *console) tick() error {
	if _, ticking := c.room.Clock().Ticking(); !ticking {
		return nil
	}
	if err := c.room.Tick(); err != nil {
		return err
	}
	if _, ticking := c.room.Clock().Ticking(); ticking {
		return nil
	}
	return c.showClockChange()
}

func (c *console) pause([]string) error {
	if _, err := c.room.State().Turn(); err != nil {
		return err
	}
	switch {
	case !c.room.Game().Control.Timed():
		return refuse("console.no-clock", nil)
	case !c.room.CanPause():
		return refuse("console.clock-waits", nil)
	}
	if err := c.room.SetPaused(!c.room.Paused()); err != nil {
		return err
	}
	return c.showClockChange()
}

func (c *console) showClockChange() error {
	c.showClock()
	if c.decided() {
		return c.showResult()
	}
	return nil
}

func (c *console) showClock() {
	if !c.room.Game().Control.Timed() {
		return
	}
	left := c.room.Clock().Left()
	times := text.Args{"White": text.TimeLeft(left[board.White]), "Black": text.TimeLeft(left[board.Black])}
	if c.room.Paused() {
		c.say(text.Format("console.clock-paused", times))
	} else {
		c.say(text.Format("console.clock", times))
	}
}
