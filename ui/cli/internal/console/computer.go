package console

import (
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
)

func (c *console) awaitingComputer() bool {
	return c.Computer.Thinking() || c.Computer.Draw.Answer() == opponent.Considering
}

// showComputerAction shows what the computer has done in the room, or why it could not.
func (c *console) showComputerAction(refusal error, show func() error) {
	if refusal == nil {
		c.attempt(show)
		return
	}
	c.sayError(refusal)
	if c.Room.Record().Exists() {
		c.attempt(c.showGame) // Another copy has played, or a flag has fallen.
	}
}

func (c *console) showReply() error {
	game := c.Room.Record()
	reply, _ := game.Entry(game.Len())
	if !c.Room.Players()[reply.Mover].IsComputer() || game.Len() == 0 {
		c.say(text.Get("opponent.resigns"))
		return c.showResult()
	}
	c.say(text.Format("console.computer-plays", text.Args{
		"Move": reply.SAN, "From": reply.Move.From().String(), "To": reply.Move.Landing().String(),
	}))
	if c.Computer.Draw.Offered() {
		c.say(text.Get("console.computer-offers"))
	}
	return c.showGame()
}

func (c *console) computerChanged() {
	if c.Computer.Draw.Answer() == opponent.Declined {
		c.say(text.Get("opponent.declined"))
		c.Computer.Draw.Dismiss()
	}
	// A room that was begun with a coach in the window goes on. The undo command takes back the reply too.
	if warning := c.Computer.Warning(); warning != nil {
		c.say(text.Warning(*warning, c.Room.Record().Current()))
		c.Report(c.Computer.PlayOn())
	}
	if c.Computer.Failure() != nil && !c.awaitingComputer() {
		c.sayError(c.refuseOutOfTurn())
	}
}

// refuseOutOfTurn says why the computer has not moved. It is never thinking here, since input waits for that.
func (c *console) refuseOutOfTurn() error {
	if failure := c.Computer.Failure(); failure != nil {
		return &engineFailure{failure}
	}
	return refuse("console.computer-paused", nil)
}

func (c *console) retry([]string) error { return c.afterFailure(c.Computer.Retry) }

func (c *console) handOver([]string) error { return c.afterFailure(c.Computer.HandOver) }

func (c *console) afterFailure(step func() error) error {
	if c.Computer.Failure() == nil {
		return refuse("console.no-failure", nil)
	}
	return step()
}
