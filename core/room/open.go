package room

import (
	"errors"
	"slices"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/store"
)

// Plan is the game that Start begins.
type Plan struct {
	Start   board.Position
	Room    store.Number // zero takes the next free one
	Names   record.Names
	Players record.Players
	Control clock.Control
}

// Start begins a fresh game, in any state. If the plan names a room that has a
// game, it continues that one instead: it never overwrites.
func (r *Room) Start(plan Plan) error {
	if plan.Room < 0 {
		return &store.NumberError{Text: plan.Room.String()}
	}
	if r.Has(plan.Room) {
		return r.Resume(plan.Room)
	}
	next, err := core.Init{}.Start(plan.Start)
	if err != nil {
		return err
	}
	err = r.create(next, store.Game{Room: plan.Room, Names: plan.Names, Players: plan.Players, Control: plan.Control}, plan.Control.Full())
	if _, taken := errors.AsType[*store.TakenError](err); taken {
		return r.Resume(plan.Room)
	}
	return err
}

// Has reports whether a room is known to have a game.
func (r *Room) Has(room store.Number) bool {
	if room == 0 {
		return false
	}
	_, unsaved := r.unsaved.inRoom(room)
	stored, err := r.store.Has(room)
	return unsaved || err == nil && stored
}

// load returns the game in a room without opening it, even one that is not yet saved.
func (r *Room) load(room store.Number) (store.Game, error) {
	if room <= 0 {
		return store.Game{}, &store.NumberError{Text: room.String()}
	}
	if game, unsaved := r.unsaved.inRoom(room); unsaved {
		return cloneGame(game), nil
	}
	return r.store.Load(room)
}

// Resume opens the game in a room, with its clock paused. A decided game opens in End.
func (r *Room) Resume(room store.Number) error {
	return r.resume(func() (store.Game, error) { return r.load(room) })
}

func (r *Room) resume(load func() (store.Game, error)) error {
	_ = r.reloadIfStale() // Ignore a stale revision when leaving the game.
	game, err := load()
	if err != nil {
		return err
	}
	wasOpen := game.ID == r.game.ID
	if wasOpen && r.Running() && game.Players.IsShared() {
		return nil // Opening it anew would pause the clock without the other player's consent.
	}
	r.stopClock()
	if wasOpen {
		game, err = load() // Stopping the clock has stored it anew.
	}
	if err == nil {
		err = r.setGame(game)
	}
	if err != nil {
		return err
	}
	r.markInProgress()
	r.onChange()
	return nil
}

// Reopen resumes the game that was in progress when the program last closed, if any.
func (r *Room) Reopen() error {
	game, found, err := r.store.InProgress()
	if !found {
		return err
	}
	err = r.setGame(game)
	if err == nil {
		r.onChange()
	}
	return err
}

// CanPlayOn reports whether the rules let a game go on from one of its positions.
// A resignation, an agreed draw or a fallen flag does not stand in the way.
func CanPlayOn(game record.Record, ply record.Ply) bool {
	if !game.Exists() {
		return false
	}
	next, err := core.Init{}.Resume(game.UpTo(ply))
	return err == nil && running(next)
}

// PlayOn opens a new room in which a game goes on from one of its positions,
// with the moves and the clocks up to there.
func (r *Room) PlayOn(from store.Game, ply record.Ply) error {
	history := from.Record.UpTo(ply)
	next, err := core.Init{}.Resume(history)
	if err != nil {
		return err
	}
	if !running(next) {
		return &core.GameOverError{}
	}
	times := slices.Clone(from.MoveTimes[:min(int(history.Len()), len(from.MoveTimes))])
	game := store.Game{Names: from.Names, Players: from.Players, Control: from.Control, MoveTimes: times}
	return r.create(next, game, from.TimesAfter(history.Len()))
}

// Rematch starts a game like another, with the players and their clocks swapped.
func (r *Room) Rematch(of store.Game) error {
	if of.Players.IsWatched() {
		of.Players, of.Names = record.Players{}, record.Names{}
	}
	next := RematchOf(of)
	return r.Start(Plan{Start: *next.Record.Position(0), Names: next.Names, Players: next.Players, Control: next.Control})
}

// RematchOf returns the game that follows another, before its first move.
func RematchOf(game store.Game) store.Game {
	slices.Reverse(game.Names[:])
	slices.Reverse(game.Players[:])
	slices.Reverse(game.Control[:])
	return store.Game{Record: game.Record.UpTo(0), Names: game.Names, Players: game.Players, Control: game.Control, Left: game.Control.Full()}
}

// Reset goes back to Init. The game stays in its room.
func (r *Room) Reset() {
	r.leave()
	left := r.game.ID
	r.state, r.game, r.clock = core.Init{}, store.Game{}, clock.Clock{}
	if left != "" {
		r.setInProgress(left, false)
	}
	r.onChange()
}

func (r *Room) create(next core.State, game store.Game, left clock.Times) error {
	r.leave()
	game.ID, game.Created = store.NewID(), r.now().Wall
	game.Played, game.Rated = game.Created, isRated(game.Players, next.Record())
	return r.commit(next, game, clock.Stopped(left))
}

func (r *Room) markInProgress() { r.setInProgress(r.game.ID, inProgress(r.state, r.game.Link)) }

// setInProgress records which game the next launch reopens. That is
// minor, so a failure is left for the next save to report.
func (r *Room) setInProgress(id store.ID, inProgress bool) {
	r.unsaved.setInProgress(id, inProgress)
	if r.SaveError() == nil {
		_ = r.store.MarkInProgress(id, inProgress)
	}
}
