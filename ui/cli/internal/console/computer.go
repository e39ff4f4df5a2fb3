package console

import (
	"rookery/core/settings"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
)

// seatComputer returns the function that stops its thinking and its engine.
func (c *console) seatComputer() (standUp func()) {
	minds, gone := c.config.Minds, make(chan struct{})
	if !c.config.Prompt {
		minds.Moment = 0 // A script needs no time to follow the game.
	}
	c.posted = make(chan func())
	c.seat = opponent.New(c.room, settings.Open(c.config.DataFolder), minds, func(deliver func()) {
		select {
		case c.posted <- deliver:
		case <-gone:
		}
	})
	c.seat.OnChange = c.showComputersNews
	c.seat.OnMoved = func(refusal error) { c.follow(refusal, c.showReply) }
	return func() {
		close(gone)
		c.seat.Close()
	}
}

func (c *console) awaitingComputer() bool {
	return c.seat.Thinking() || c.seat.Draw.Answer() == opponent.Considering
}

// follow shows what the seat has done in the room, or why it could not.
func (c *console) follow(refusal error, show func() error) {
	if refusal == nil {
		c.attempt(show)
		return
	}
	c.sayError(refusal)
	if c.room.Record().Exists() {
		c.attempt(c.showGame) // Another copy has played, or a flag has fallen.
	}
}

func (c *console) showReply() error {
	game := c.room.Record()
	reply, _ := game.Entry(game.Len())
	c.say(text.Format("console.computer-plays", text.Args{
		"Move": reply.SAN, "From": reply.Move.From().String(), "To": reply.Move.Landing().String(),
	}))
	return c.showGame()
}

func (c *console) showComputersNews() {
	if c.seat.Draw.Answer() == opponent.Declined {
		c.say(text.Get("opponent.declined"))
		c.seat.Draw.Dismiss()
	}
	if c.seat.Fault() != nil && !c.awaitingComputer() {
		c.sayError(c.refuseOutOfTurn())
	}
}

// refuseOutOfTurn says why the computer has not moved, since lines wait while it thinks.
func (c *console) refuseOutOfTurn() error {
	if fault := c.seat.Fault(); fault != nil {
		return &engineFault{fault}
	}
	return refuse("console.computer-paused", nil)
}

func (c *console) retry([]string) error { return c.mend(c.seat.Retry) }

func (c *console) handOver([]string) error { return c.mend(c.seat.HandOver) }

func (c *console) mend(step func() error) error {
	if c.seat.Fault() == nil {
		return refuse("console.no-fault", nil)
	}
	return step()
}
