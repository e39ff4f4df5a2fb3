package opponent

import (
	"rookery/core"
	"rookery/core/board"
)

// Premove returns the player's move that waits for the opponent's reply, or nil.
func (c *ComputerPlayer) Premove() *board.Request {
	if !c.room.OpponentToMove() {
		return nil
	}
	return c.premove
}

// SetPremove has a move played straight after the reply, if it is legal then. Nil cancels it.
func (c *ComputerPlayer) SetPremove(request *board.Request) { c.premove = request }

// PlayPremove follows a reply, the computer's or a remote player's.
func (c *ComputerPlayer) PlayPremove() {
	premove := c.premove
	if premove == nil || !c.room.Running() || c.room.OpponentToMove() {
		return
	}
	c.premove = nil
	if request, legal := core.Premove(c.room.Record().Current(), *premove); legal {
		c.config.Refused(c.room.Move(request))
	}
}
