// Package opponent plays the computer's side of a room, for the window and the
// console alike. It thinks on other goroutines, with copies of the game, and
// touches the room only on the goroutine that owns it. It does not know Fyne.
package opponent

import (
	"context"
	"errors"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/search"
	"rookery/core/settings"
	"rookery/core/store"
)

// Seat is the computer's place at a room's board.
type Seat struct {
	// OnChange is called when there is news that is no change of the room: a
	// fault, a hint, or a draw declined.
	OnChange func()
	// OnMoved is called with the room's answer to each move that the computer makes.
	OnMoved func(refusal error)
	// Hint advises the player.
	Hint *Hint
	// Draw takes the player's offers.
	Draw *Draw

	room     *room.Room
	settings *settings.File
	moment   time.Duration
	worker   worker
	bench    *bench

	turn     turn
	ticked   bool // the clock has run during this turn
	thinking bool
	fault    error
}

// turn identifies a position in a running game. The zero turn is no such game.
type turn struct {
	pairing
	ply      record.Ply
	position board.Hash
}

// pairing is what one engine is kept for.
type pairing struct {
	game     store.ID
	opponent record.Opponent
}

// New returns the seat at a room. Call Follow after each change of the room, and Close at the end.
func New(r *room.Room, chosen *settings.File, minds Minds, post Post) *Seat {
	s := &Seat{
		OnChange: func() {}, OnMoved: func(error) {},
		room: r, settings: chosen, moment: minds.Moment, worker: worker{post: post}, bench: &bench{level: minds.Level},
	}
	changed := func() { s.OnChange() }
	s.Hint = &Hint{room: r, adviser: minds.Adviser, changed: changed, worker: worker{post: post}}
	s.Draw = &Draw{room: r, accepts: minds.AcceptsDraw, changed: changed, worker: worker{post: post}}
	return s
}

// Follow starts a search if the room waits for the computer, and stops any that
// the room has left behind.
func (s *Seat) Follow() {
	if now := turnOf(s.room); now != s.turn {
		s.stop()
		s.Hint.reset()
		s.Draw.reset(now.pairing == s.turn.pairing && now.ply == s.turn.ply+1 && !s.room.ComputerToMove())
		if now.pairing != s.turn.pairing && s.turn.opponent.IsComputer() {
			s.worker.queue(s.bench.release)
		}
		s.turn, s.ticked, s.fault = now, false, nil
	}
	if _, ticking := s.room.Clock().Ticking(); ticking {
		s.fault = nil // To restart the clock is to try again.
	}
	// A pause holds the computer only if it came during this turn. A game that is
	// opened with its clock paused still gets its reply.
	s.ticked = s.ticked || !s.room.Paused()
	switch held := s.room.Paused() && s.ticked; {
	case held:
		s.stop()
	case s.room.ComputerToMove() && !s.thinking && s.fault == nil:
		s.think()
	}
}

// Thinking reports whether the computer's move is on its way.
func (s *Seat) Thinking() bool { return s.thinking }

// Fault says why the computer has not moved, or is nil. The game waits, with its
// clock paused, for Retry or HandOver.
func (s *Seat) Fault() error { return s.fault }

// Retry starts the engine afresh after a fault.
func (s *Seat) Retry() error {
	s.fault = nil
	err := s.room.SetPaused(false)
	s.Follow()
	s.OnChange()
	return err
}

// HandOver lets the built-in engine play on in place of an added one.
func (s *Seat) HandOver() error {
	if err := s.room.HandOver(TopLevel); err != nil {
		return err
	}
	return s.Retry()
}

// Close stops all thinking, and returns when no engine is running.
func (s *Seat) Close() {
	s.stop()
	s.worker.queue(s.bench.release)
	s.Hint.worker.close()
	s.Draw.worker.close()
	s.worker.close()
}

func turnOf(r *room.Room) turn {
	if !r.Running() {
		return turn{}
	}
	game := r.Record()
	return turn{pairing{r.Game().ID, r.Opponent()}, game.Len(), game.Current().Hash()}
}

func (s *Seat) stop() {
	s.worker.stop()
	s.thinking = false
}

func (s *Seat) think() {
	asked := s.question()
	wait := pause(s.moment, s.room.Clock().Left()[asked.opponent.Side], s.room.Game().Control.Timed())
	s.thinking = true
	s.worker.start(func(ctx context.Context) func() {
		due := time.After(wait)
		move, err := s.bench.answer(ctx, asked)
		if err != nil {
			return func() { s.fail(err) }
		}
		select {
		case <-due:
		case <-ctx.Done():
		}
		return func() { s.play(move) }
	})
}

func (s *Seat) question() question {
	game := s.room.Game()
	asked := question{opponent: game.Opponent, game: search.GameOf(game.Record)}
	asked.added, _ = s.settings.Engine(game.Opponent.Engine) // The bench reports one that is gone.
	if game.Control.Timed() {
		asked.limits.Left = s.room.Clock().Left()
		for side, allowance := range game.Control {
			asked.limits.Increment[side] = allowance.Increment
		}
	} else if game.Opponent.Engine != "" {
		asked.limits.MoveTime = asked.added.MoveTime()
	}
	return asked
}

func (s *Seat) play(move board.Move) {
	// It counts as thinking until the room has answered, so that a change which
	// the room reports on the way starts no second search.
	played := s.turn
	err := s.room.Move(move.Request())
	if _, behind := errors.AsType[*room.BehindError](err); err != nil && !behind && turnOf(s.room) == played {
		s.fail(err)
		return
	}
	if s.turn == played {
		s.stop()
	}
	s.Follow()
	s.OnMoved(err)
}

func (s *Seat) fail(cause error) {
	failed := s.turn
	_ = s.room.SetPaused(true) // A room that is behind has reloaded with its clock paused.
	if turnOf(s.room) == failed {
		s.thinking, s.fault = false, cause
	}
	s.OnChange()
}
