package ui

import (
	"rookery/core/room"
	"rookery/core/store"
)

// clockHold keeps the clock from running while another screen hides it.
type clockHold struct {
	room *room.Room
	held store.ID
}

func (c *clockHold) hold() error {
	if _, ticking := c.room.Clock().Ticking(); !ticking {
		return nil
	}
	c.held = c.room.Game().ID
	return c.room.SetPaused(true)
}

// release ends the pause that hold began, and none of the player's own.
func (c *clockHold) release() error {
	held := c.held
	c.forget()
	if held == "" || held != c.room.Game().ID {
		return nil
	}
	return c.room.SetPaused(false)
}

// forget leaves the pause for the player to end.
func (c *clockHold) forget() { c.held = "" }
