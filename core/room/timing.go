package room

import (
	"time"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/store"
)

// untimedPlies is each side's first move, which the clock does not count.
const untimedPlies = 2

// Clock returns the clock as of the last Tick or operation.
func (r *Room) Clock() clock.Clock { return r.clock }

// Tick reads the time, and ends the game if a flag has fallen. While the clock
// is ticking it must be called well within every clock.LongestGap, or the gap
// is taken for a sleep and pauses the game.
func (r *Room) Tick() error {
	side, ticking := r.clock.Ticking()
	if !ticking {
		return nil
	}
	r.clock = r.clock.At(r.now())
	if r.clock.Left()[side] <= 0 && r.judgesFlag(side) {
		return r.finish(r.state.FlagFall(side))
	}
	if r.Paused() {
		return r.commit(r.state, r.game, r.clock)
	}
	return nil
}

// judgesFlag is false where a move may still be on its way, or another computer keeps the clocks.
func (r *Room) judgesFlag(side board.Color) bool {
	return !r.game.Players.IsShared() || r.game.Link.Role == store.Host && r.game.Players[side].IsLocal()
}

// Increment returns the time that the move to a ply adds to its player's clock.
func (r *Room) Increment(ply record.Ply) time.Duration {
	if ply <= untimedPlies {
		return 0
	}
	return r.game.Control[r.Record().Position(ply-1).Turn()].Increment
}

// CanPause reports whether there is a clock that is ticking or paused.
func (r *Room) CanPause() bool { return r.Running() && r.game.Control.Timed() && r.clocksStarted() }

// Paused reports whether the clock would be ticking, but is not.
func (r *Room) Paused() bool {
	_, ticking := r.clock.Ticking()
	return r.CanPause() && !ticking
}

// SetPaused stops the clock or lets it go on. It does nothing unless CanPause.
func (r *Room) SetPaused(paused bool) error {
	if err := r.refresh(); err != nil || !r.CanPause() || paused == r.Paused() {
		return err
	}
	if paused {
		return r.commit(r.state, r.game, clock.Stopped(r.clock.Left()))
	}
	r.clock = r.clockFor(r.state, r.clock.Left())
	r.onChange()
	return nil
}

func (r *Room) clocksStarted() bool { return r.Record().Len() >= untimedPlies }

func (r *Room) clockFor(state core.State, left clock.Times) clock.Clock {
	game := state.Record()
	if !running(state) || !r.game.Control.Timed() || game.Len() < untimedPlies {
		return clock.Stopped(left)
	}
	return clock.Running(left, game.Current().Turn(), r.now())
}

// stopClock stores the times before the game is left. It ignores a stale
// revision, since the other process then has newer times.
func (r *Room) stopClock() {
	if _, ticking := r.clock.Ticking(); ticking {
		_ = r.SetPaused(true)
	}
}
