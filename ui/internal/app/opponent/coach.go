package opponent

import (
	"context"
	"log"

	"rookery/core"
	"rookery/core/engine"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
)

// blunderCheck judges a coached player's moves with the built-in engine. Only the jobs of ComputerPlayer.search touch it.
type blunderCheck struct{ engine engine.Instance }

// find returns the zero Reason unless the game's last move is a blunder. A failure must not hold the game up.
func (b *blunderCheck) find(ctx context.Context, game record.Record) (reason explain.Reason) {
	analyst := review.BuiltIn()
	var err error
	if b.engine == nil {
		b.engine, err = analyst.Start(ctx)
	}
	if err == nil {
		reason, err = review.LastBlunder(ctx, analyst, b.engine, game)
	}
	if err != nil && ctx.Err() == nil {
		log.Printf("looking for a blunder: %v", err)
		b.release()
	}
	return reason
}

func (b *blunderCheck) release() {
	if b.engine != nil {
		_ = b.engine.Close() // The built-in engine has nothing to report.
		b.engine = nil
	}
}

// needsCheck reports whether a coached player has just moved, and has not been warned of that move yet.
func (c *ComputerPlayer) needsCheck() bool {
	game := c.room.Record()
	return !c.warned && game.Len() > 0 && c.room.Players()[game.Current().Turn().Other()].Coached
}

// Warning says what a coached player has overlooked, or is nil. The game waits, with
// its clock paused, until they take the move back or call PlayOn.
func (c *ComputerPlayer) Warning() *explain.Reason { return c.warning }

// GaveStalemate reports whether a coached player who was ahead has ended the game so, which came too late for a Warning.
func (c *ComputerPlayer) GaveStalemate() bool {
	game := c.room.Record()
	if game.Outcome().Reason != record.Stalemate {
		return false
	}
	mover := game.Current().Turn().Other()
	return c.room.Players()[mover].Coached && core.ScoreOf(game.Current()).Lead(mover) > 0
}

// PlayOn lets the move that was warned of stand.
func (c *ComputerPlayer) PlayOn() error {
	c.warning = nil
	return c.Retry()
}

func (c *ComputerPlayer) warn(reason explain.Reason) {
	if c.hold() {
		c.warning, c.warned, c.premove = &reason, true, nil
	}
	c.config.Changed()
}
