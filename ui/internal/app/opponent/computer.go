// Package opponent plays the side of a room that is not a person at this board. It
// searches in the background, on copies of the game, and touches the room only on the
// goroutine that owns it.
package opponent

import (
	"cmp"
	"context"
	"errors"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/explain"
	"rookery/core/rating"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/search"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/task"
)

// Config is what a ComputerPlayer works with.
type Config struct {
	Room     *room.Room
	Settings *settings.File
	Tasks    *task.Runner
	Engines  Engines
	// OwnRating returns the player's.
	OwnRating func() rating.Estimate
	// Changed is called for news that is no change of the room: a failure, a warning, a hint, or a draw offered or declined.
	Changed func()
	// Moved is called with the room's answer to each move that the computer makes, and to its resignation.
	Moved func(refusal error)
	// Refused is called if the room refuses a premove.
	Refused func(error)
}

// ComputerPlayer plays the computer's side of a room.
type ComputerPlayer struct {
	Hint *Hint
	Draw *Draw

	config Config
	room   *room.Room
	search task.Serial
	// engine is kept from move to move of one game. Only search's jobs touch it.
	engine engine.Cache
	check  blunderCheck

	turn     turn
	ticked   bool // the clock has run during this turn
	thinking bool
	failure  error
	premove  *board.Request
	warning  *explain.Reason
	warned   bool // the last move has had its warning
}

// turn identifies a position in a running game. The zero turn is no such game.
type turn struct {
	pairing
	ply      record.Ply
	position board.Hash
}

// pairing is what one engine is kept for.
type pairing struct {
	game    store.ID
	players record.Players
}

// New returns a room's computer player. Call Follow after each change of the room, and Stop at the end.
func New(config Config) *ComputerPlayer {
	launch := config.Engines.Launch
	return &ComputerPlayer{
		config: config, room: config.Room, engine: engine.Cache{Launch: launch},
		Hint: &Hint{config: config, engine: engine.Cache{Launch: launch}}, Draw: &Draw{config: config},
	}
}

// Follow starts a search if the room waits for the computer, and stops any that is out of date.
func (c *ComputerPlayer) Follow() {
	if now := turnOf(c.room); now != c.turn {
		c.cancel()
		c.Hint.reset()
		replied := now.pairing == c.turn.pairing && now.ply == c.turn.ply+1 && !c.room.OpponentToMove()
		c.Draw.reset(replied)
		if now.pairing != c.turn.pairing && c.turn.players.HasComputer() {
			c.search.Queue(c.config.Tasks, c.release)
		}
		if !replied {
			c.premove = nil
		}
		c.turn, c.ticked, c.failure = now, false, nil
		c.warning, c.warned = nil, false
	}
	if _, ticking := c.room.Clock().Ticking(); ticking {
		c.failure, c.warning = nil, nil // Restarting the clock tries the engine again, or plays on.
	}
	// A pause holds the computer only if it came during this turn. A game that is
	// opened with its clock paused still gets its reply.
	c.ticked = c.ticked || !c.room.Paused()
	switch held := c.room.Paused() && c.ticked; {
	case held:
		c.cancel()
	case c.room.ComputerToMove() && !c.thinking && c.failure == nil && c.warning == nil:
		c.think()
	}
}

// Thinking reports whether the computer's move is on its way.
func (c *ComputerPlayer) Thinking() bool { return c.thinking }

// Failure says why the computer has not moved, or is nil. The game waits, with its
// clock paused, for Retry or HandOver.
func (c *ComputerPlayer) Failure() error { return c.failure }

// Retry starts the engine afresh after a failure.
func (c *ComputerPlayer) Retry() error {
	c.failure = nil
	err := c.room.SetPaused(false)
	c.Follow()
	c.config.Changed()
	return err
}

// HandOver lets the built-in engine play on in place of an added one.
func (c *ComputerPlayer) HandOver() error {
	if err := c.room.SwitchToBuiltIn(record.TopLevel.Rating()); err != nil {
		return err
	}
	return c.Retry()
}

// Stop releases the engine. Closing the runner then waits until it has gone.
func (c *ComputerPlayer) Stop() {
	c.cancel()
	c.search.Queue(c.config.Tasks, c.release)
}

func (c *ComputerPlayer) release() {
	c.engine.Release()
	c.check.release()
}

func turnOf(r *room.Room) turn {
	if !r.Running() {
		return turn{}
	}
	game := r.Record()
	return turn{pairing{r.Game().ID, r.Players()}, game.Len(), game.Current().Hash()}
}

func (c *ComputerPlayer) cancel() {
	c.search.Cancel()
	c.thinking = false
}

func (c *ComputerPlayer) think() {
	spec, limits, err := searchFor(c.room, c.config.Settings)
	game := search.GameOf(c.room.Record())
	delay := replyDelay(c.config.Engines.ReplyDelay, c.room.Clock().Left()[game.Current().Turn()], c.room.Game().Control.Timed())
	played, coached := c.room.Record(), c.needsCheck()
	c.thinking = true
	c.search.Start(c.config.Tasks, func(ctx context.Context) func() {
		began := time.Now()
		if coached {
			if reason := c.check.find(ctx, played); reason.Kind != "" {
				return func() { c.warn(reason) }
			}
		}
		var report search.Report
		if err == nil {
			report, err = c.engine.Search(ctx, spec, game, limits)
		}
		if err != nil {
			c.engine.Release()
			return func() { c.fail(err) }
		}
		if delay > 0 {
			select {
			case <-time.After(cmp.Or(report.Conduct.Think, delay) - time.Since(began)):
			case <-ctx.Done():
			}
		}
		return func() { c.play(report) }
	})
}

// act makes the move, or resigns. A player who is known to be a beginner gets to give mate.
func (c *ComputerPlayer) act(report search.Report) error {
	if report.Conduct.Resigns {
		if own := c.config.OwnRating(); !own.Rated() || own.Rating() >= engine.Beginner {
			return c.room.Resign(c.room.Record().Current().Turn())
		}
	}
	return c.room.Move(report.Move.Request())
}

func (c *ComputerPlayer) play(report search.Report) {
	// It counts as thinking until the room has answered, so that a change which
	// the room reports on the way starts no second search.
	played := c.turn
	err := c.act(report)
	if _, reloaded := errors.AsType[*room.ReloadedError](err); err != nil && !reloaded && turnOf(c.room) == played {
		c.fail(err)
		return
	}
	if c.turn == played {
		c.cancel()
	}
	c.Follow()
	if err == nil && report.Conduct.OffersDraw && c.room.Running() {
		c.Draw.offered = true
		c.config.Changed()
	}
	c.config.Moved(err)
	if err != nil {
		c.premove = nil
	}
	c.PlayPremove()
}

func (c *ComputerPlayer) fail(cause error) {
	if c.hold() {
		c.failure = cause
	}
	c.config.Changed()
}

// hold stops thinking and pauses the clock. It reports false if the room has moved on meanwhile.
func (c *ComputerPlayer) hold() bool {
	held := c.turn
	_ = c.room.SetPaused(true) // The only refusal is a reload, which pauses the clock too.
	if turnOf(c.room) != held {
		return false
	}
	c.thinking = false
	return true
}
