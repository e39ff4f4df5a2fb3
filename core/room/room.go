// Package room holds the one open game. A click, a drag, a typed move and a
// console line all become the same call here; the room checks it, then reports
// the change, and views draw from that.
//
// A Room belongs to one goroutine.
package room

import (
	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
)

// Room is the open game and its state.
type Room struct {
	state    core.State
	onChange func()
}

// New returns a room in the Init state.
func New() *Room { return &Room{state: core.Init{}, onChange: func() {}} }

// OnChange sets the function that is called after every change.
func (r *Room) OnChange(report func()) { r.onChange = report }

// State returns the game's state.
func (r *Room) State() core.State { return r.state }

// Record returns the game's moves and positions.
func (r *Room) Record() record.Record { return r.state.Record() }

// Running reports whether a game is in Play or Status.
func (r *Room) Running() bool {
	switch r.state.(type) {
	case core.Play, core.Status:
		return true
	default:
		return false
	}
}

// Stopped reports whether the game was ended undecided, and so can be continued.
func (r *Room) Stopped() bool {
	return !r.Running() && r.Record().Exists() && !r.Record().Outcome().Decided()
}

// Reset goes back to Init.
func (r *Room) Reset() {
	r.state = core.Init{}
	r.onChange()
}

// Start begins a fresh game, in any state.
func (r *Room) Start(from board.Position) error { return r.advance(core.Init{}.Start(from)) }

// Continue takes up a stopped game again.
func (r *Room) Continue() error { return r.advance(r.state.Resume(r.Record())) }

// Move plays a move for the side whose turn it is.
func (r *Room) Move(request board.Request) error { return r.advance(r.state.Move(request)) }

// CanUndo reports whether Undo would take a move back.
func (r *Room) CanUndo() bool {
	game := r.Record()
	return game.Len() > 0 && (r.Running() || game.Outcome().Reason.ByMove())
}

// Undo takes back the last move, also one that decided the game.
func (r *Room) Undo() error {
	if game := r.Record(); !r.Running() && r.CanUndo() {
		return r.advance(r.state.Resume(game.UpTo(game.Len() - 1)))
	}
	return r.advance(r.state.Undo())
}

// ShowStatus puts the points on show.
func (r *Room) ShowStatus() error { return r.advance(r.state.Status()) }

// DismissStatus puts the points away.
func (r *Room) DismissStatus() error { return r.advance(r.state.Dismiss()) }

// Resign gives the game to the other side.
func (r *Room) Resign(loser board.Color) error { return r.advance(r.state.Resign(loser)) }

// AgreeDraw ends the game as a draw.
func (r *Room) AgreeDraw() error { return r.advance(r.state.AgreeDraw()) }

// End stops the game without deciding it.
func (r *Room) End() error { return r.advance(r.state.End()) }

func (r *Room) advance(next core.State, err error) error {
	if err != nil {
		return err
	}
	r.state = next
	r.onChange()
	return nil
}
