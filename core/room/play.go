package room

import (
	"slices"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/store"
)

// Move plays a move for the side whose turn it is. A person's move also ends a pause.
// The computer's does not, since the player may be away, and a shared room needs both players for that.
func (r *Room) Move(request board.Request) error {
	if err := r.refresh(); err != nil {
		return err
	}
	return r.move(request, r.clock.Left())
}

func (r *Room) move(request board.Request, left clock.Times) error {
	next, err := r.state.Move(request)
	if err != nil {
		return err
	}
	game := r.game
	game.Played = r.now().Wall
	if mover := r.Record().Current().Turn(); game.Control.Timed() {
		left[mover] += r.Increment(r.Record().Len() + 1)
		game.MoveTimes = append(slices.Clip(game.MoveTimes), left[mover])
	}
	if r.Paused() && (r.OpponentToMove() || game.Players.IsShared()) {
		return r.commit(next, game, clock.Stopped(left))
	}
	return r.commit(next, game, r.clockFor(next, left))
}

// CanUndo reports whether there is a move to take back.
func (r *Room) CanUndo() bool {
	_, moved := r.beforeOwnMove()
	return moved && (r.Running() || r.Record().Outcome().Reason.ByMove() && !r.game.Players.IsShared())
}

// Undo takes back the last move that a person made, with the computer's reply,
// and restores both clocks. A decided game is final, so taking back the move
// that decided it goes on in a new room. In a shared room it returns a *SharedError.
func (r *Room) Undo() error {
	if err := r.refresh(); err != nil {
		return err
	}
	ply, moved := r.beforeOwnMove()
	switch {
	case !r.Running() && r.CanUndo():
		return r.PlayOn(r.game, ply)
	case r.Running() && !moved:
		return &core.NothingToUndoError{}
	case r.Running() && r.game.Players.IsShared():
		return &SharedError{}
	default:
		return r.backTo(ply, r.game)
	}
}

func (r *Room) backTo(ply record.Ply, game store.Game) error {
	next, err := r.state.Undo()
	for err == nil && next.Record().Len() > ply {
		next, err = next.Undo()
	}
	if err != nil {
		return err
	}
	left := game.TimesAfter(ply)
	game.Rated = false
	game.MoveTimes, game.Played = game.MoveTimes[:min(int(ply), len(game.MoveTimes))], r.now().Wall
	if r.Paused() {
		return r.commit(next, game, clock.Stopped(left))
	}
	return r.commit(next, game, r.clockFor(next, left))
}

// ShowStatus shows the points.
func (r *Room) ShowStatus() error { return r.changeState(core.State.Status) }

// DismissStatus hides the points.
func (r *Room) DismissStatus() error { return r.changeState(core.State.Dismiss) }

// Resign gives the game to the other side.
func (r *Room) Resign(loser board.Color) error {
	return r.decide(func(s core.State) (core.State, error) { return s.Resign(loser) })
}

// AgreeDraw ends the game as a draw.
func (r *Room) AgreeDraw() error { return r.decide(core.State.AgreeDraw) }

// End stops the game without deciding it. The next launch does not reopen it.
func (r *Room) End() error {
	if err := r.refresh(); err != nil {
		return err
	}
	r.stopClock()
	next, err := r.state.End()
	if err != nil {
		return err
	}
	r.state = next
	if r.Record().Exists() {
		r.markInProgress()
	}
	r.onChange()
	return nil
}

// Continue resumes a stopped game and its clock.
func (r *Room) Continue() error {
	if err := r.refresh(); err != nil {
		return err
	}
	next, err := r.state.Resume(r.Record())
	if err != nil {
		return err
	}
	r.state = next
	r.markInProgress()
	r.clock = r.clockFor(next, r.clock.Left())
	r.onChange()
	return nil
}

// refresh reloads the game if it is stale and updates the clock, so
// that an operation is checked against the current state.
func (r *Room) refresh() error {
	if err := r.reloadIfStale(); err != nil {
		return err
	}
	return r.Tick()
}

// changeState makes a transition that needs no save.
func (r *Room) changeState(step func(core.State) (core.State, error)) error {
	if err := r.refresh(); err != nil {
		return err
	}
	next, err := step(r.state)
	if err == nil {
		r.state = next
		r.onChange()
	}
	return err
}

func (r *Room) decide(step func(core.State) (core.State, error)) error {
	if err := r.refresh(); err != nil {
		return err
	}
	return r.finish(step(r.state))
}

func (r *Room) finish(next core.State, err error) error {
	if err != nil {
		return err
	}
	game := r.game
	game.Played = r.now().Wall
	return r.commit(next, game, clock.Stopped(r.clock.Left()))
}
