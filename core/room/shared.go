package room

import (
	"slices"
	"time"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/store"
)

// These operations are for package remote, which keeps a shared room in step with its other copies.

// SharedError refuses a step that the player at the other computer has to agree to.
type SharedError struct{}

func (*SharedError) Error() string { return "the other player has to agree" }

// Link returns the open game's link.
func (r *Room) Link() store.Link { return r.game.Link }

// Links lists the shared rooms, saved or not, the newest first.
func (r *Room) Links() ([]store.LinkedGame, error) {
	var unsaved []store.LinkedGame
	for _, game := range slices.Backward(r.unsaved.games) {
		if game.Link.Role != "" {
			unsaved = append(unsaved, store.LinkedGame{ID: game.ID, Link: game.Link})
		}
	}
	stored, err := r.store.Links()
	return append(unsaved, stored...), err
}

// Relink changes the link of a game, open or not.
func (r *Room) Relink(id store.ID, change func(*store.Link)) error {
	return r.edit(id, func(game *store.Game) { change(&game.Link) })
}

// MoveWithTime is Move for a player whose time is not what the clock here shows.
func (r *Room) MoveWithTime(request board.Request, left time.Duration) error {
	if err := r.refresh(); err != nil {
		return err
	}
	times := r.clock.Left()
	times[r.Record().Current().Turn()] = left
	return r.move(request, times)
}

// FlagFall ends the game because a side's time has run out.
func (r *Room) FlagFall(late board.Color) error {
	return r.decide(func(s core.State) (core.State, error) { return s.FlagFall(late) })
}

// TakeBack returns to a ply, as both players have agreed.
func (r *Room) TakeBack(ply record.Ply) error {
	if err := r.refresh(); err != nil {
		return err
	}
	game := r.game
	game.Link.Takebacks++
	return r.backTo(ply, game)
}

// Add opens a new room on a game that may have begun elsewhere, with its clock paused.
func (r *Room) Add(game store.Game) error {
	next, err := core.Init{}.Resume(game.Record)
	if err != nil {
		return err
	}
	game.Room, game.Revision = 0, 0
	return r.create(next, game, game.Left)
}

// Keep stores a game in a new room, without opening it, and returns that room.
func (r *Room) Keep(game store.Game) (store.Number, error) {
	game.ID, game.Room, game.Revision = store.NewID(), 0, 0
	kept, err := r.unsaved.save(game, false)
	return kept.Room, err
}

// Replace makes a changed copy of the open game the open game. It saves only if more than a running clock has changed.
func (r *Room) Replace(game store.Game, paused bool) error {
	next, was := r.state, r.game
	moved := !game.Record.Continues(was.Record) || !was.Record.Continues(game.Record) ||
		*game.Record.Position(0) != *was.Record.Position(0) || game.Control != was.Control || game.Players != was.Players
	if moved {
		var err error
		next, err = r.state.Resume(game.Record)
		if err != nil {
			return err
		}
		game.Played = r.now().Wall
	}
	clk := r.clockFor(next, game.Left)
	if paused {
		clk = clock.Stopped(game.Left)
	}
	_, ticking := clk.Ticking()
	if moved || game.Names != was.Names || game.Link != was.Link || !sameTimes(game.MoveTimes, was.MoveTimes) || !ticking && !sameTimes(game.Left[:], was.Left[:]) {
		return r.commit(next, game, clk)
	}
	r.clock = clk
	r.onChange()
	return nil
}

// sameTimes compares to the millisecond, as times are stored.
func sameTimes(a, b []time.Duration) bool {
	return slices.EqualFunc(a, b, func(a, b time.Duration) bool { return a.Milliseconds() == b.Milliseconds() })
}
