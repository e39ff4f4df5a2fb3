// Package room holds the one open game. A click, a drag, a typed move and a
// console line all become the same call here; the room checks it, stores it,
// then reports the change, and views draw from that.
//
// A failure to store never refuses a move. The game goes on in memory,
// SaveError says why, and saving catches up when it can.
//
// A Room belongs to one goroutine.
package room

import (
	"errors"
	"fmt"
	"slices"

	"rookery/core"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/store"
)

// ReloadedError refuses an operation on a game that another process
// has changed. The room has already reloaded the game.
type ReloadedError struct{ Room store.Number }

func (e *ReloadedError) Error() string {
	return fmt.Sprintf("room %v was changed by another copy, and has been reloaded", e.Room)
}

// Room is the open game, its state and its clock.
type Room struct {
	store    *store.Store
	now      clock.Source
	onChange func()

	state   core.State
	game    store.Game
	clock   clock.Clock
	unsaved unsavedGames
	// generation is the store's Generation when the game was last read or saved.
	generation int
}

// New returns a room in the Init state.
func New(games *store.Store, now clock.Source) *Room {
	r := &Room{store: games, now: now, onChange: func() {}, state: core.Init{}}
	r.unsaved = unsavedGames{store: games, open: &r.game, report: func([]store.Game) {}}
	return r
}

// OnChange sets the function that is called after every change.
func (r *Room) OnChange(report func()) { r.onChange = report }

// OnUnsaved sets the function that is given the games which exist only in memory,
// before any change to them is reported. It must not keep or alter them.
func (r *Room) OnUnsaved(report func([]store.Game)) { r.unsaved.report = report }

// State returns the game's state.
func (r *Room) State() core.State { return r.state }

// Record returns the game's moves and positions.
func (r *Room) Record() record.Record { return r.state.Record() }

// Game returns a copy of the open game. Its Room is zero until it has first been
// saved, unless a number was asked for.
func (r *Room) Game() store.Game { return cloneGame(r.game) }

// Running reports whether a game is in Play or Status.
func (r *Room) Running() bool { return running(r.state) }

// Stopped reports whether the game was ended undecided, and so can be continued.
func (r *Room) Stopped() bool {
	return !r.Running() && r.Record().Exists() && !r.Record().Outcome().Decided()
}

// SaveError says why not everything is saved, or is nil if everything is.
func (r *Room) SaveError() error { return r.unsaved.failure }

// Unsaved returns the games that exist only in memory, so that they can be exported.
func (r *Room) Unsaved() []store.Game {
	games := make([]store.Game, len(r.unsaved.games))
	for i, game := range r.unsaved.games {
		games[i] = cloneGame(game)
	}
	return games
}

// Sync retries any unsaved games, or else reloads the open game if another
// process has changed it. It returns a *ReloadedError after a reload.
func (r *Room) Sync() error {
	if len(r.unsaved.games) > 0 {
		r.retrySave()
		r.onChange()
		return nil
	}
	return r.reloadIfStale()
}

// Close stores the clocks and retries any unsaved games. The game
// stays in progress for Reopen. It returns SaveError.
func (r *Room) Close() error {
	r.leave()
	r.retrySave()
	if r.Running() {
		// Another process may have marked its own game as in progress, and then ended it.
		if marked, _, _ := r.store.InProgress(); marked.ID != r.game.ID {
			r.markInProgress()
		}
	}
	return r.SaveError()
}

func running(state core.State) bool {
	switch state.(type) {
	case core.Play, core.Status:
		return true
	default:
		return false
	}
}

// inProgress reports whether the next launch should reopen a game. A shared one that is over may still have its result to send, or a rematch to come.
func inProgress(state core.State, link store.Link) bool {
	return running(state) || state.Record().Outcome().Decided() && link.Live
}

func cloneGame(game store.Game) store.Game {
	game.MoveTimes = slices.Clone(game.MoveTimes)
	return game
}

func (r *Room) retrySave() {
	flushed := r.unsaved.flush()
	if len(flushed) > 0 && r.Record().Exists() {
		r.markInProgress() // It may have been opened or ended while nothing could be written.
	}
}

// leave stores the open game and its times before another replaces it.
func (r *Room) leave() {
	_ = r.reloadIfStale() // Ignore a stale revision when leaving the game.
	r.stopClock()
}

// saveAgain stores the open game again, after the database was lost or went back
// to a backup.
func (r *Room) saveAgain() {
	r.unsaved.games = append(r.unsaved.games, r.game)
	r.unsaved.setInProgress(r.game.ID, inProgress(r.state, r.game.Link))
	r.unsaved.flush()
	r.generation = r.store.Generation()
	r.onChange()
}

func (r *Room) reloadIfStale() error {
	if !r.Record().Exists() || r.unsaved.contains(r.game.ID) {
		return nil
	}
	newer, found, err := r.store.Newer(&r.game)
	if found && newer.Revision < r.game.Revision || !found && r.generation != r.store.Generation() {
		r.saveAgain()
		return nil
	}
	if err != nil || !found {
		return nil //nolint:nilerr // The next save hits the same error and reports it.
	}
	if err := r.setGame(newer); err != nil {
		return err
	}
	r.onChange()
	return &ReloadedError{Room: newer.Room}
}

// setGame makes a saved game the open one, with its clock paused.
func (r *Room) setGame(game store.Game) error {
	state, err := r.state.Resume(game.Record)
	if err != nil {
		return err
	}
	game.Record = state.Record()
	r.state, r.game, r.clock = state, game, clock.Stopped(game.Left)
	r.generation = r.store.Generation()
	return nil
}

// commit stores the next state of a game, and only then makes it the room's.
func (r *Room) commit(next core.State, game store.Game, clk clock.Clock) error {
	game.Record, game.Left = next.Record(), clk.Left()
	saved, err := r.unsaved.save(game, inProgress(next, game.Link))
	if _, stale := errors.AsType[*store.StaleError](err); stale {
		if reloaded := r.reloadIfStale(); reloaded != nil {
			return reloaded
		}
	}
	if err != nil {
		return err
	}
	// Do not charge the time spent saving to the player.
	r.state, r.game, r.clock = next, saved, clk.From(r.now())
	r.generation = r.store.Generation()
	r.onChange()
	return nil
}
