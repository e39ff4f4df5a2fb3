package room

import (
	"errors"
	"slices"

	"rookery/core/store"
)

// unsavedGames saves games, and queues those that fail until they can be saved.
type unsavedGames struct {
	store      *store.Store
	open       *store.Game // the room's open game, which flush updates when it saves it
	games      []store.Game
	inProgress store.ID
	failure    error
	// report is called with the queue whenever it may have changed.
	report func([]store.Game)
}

func (u *unsavedGames) index(id store.ID) int {
	return slices.IndexFunc(u.games, func(g store.Game) bool { return g.ID == id })
}

func (u *unsavedGames) contains(id store.ID) bool { return u.index(id) >= 0 }

func (u *unsavedGames) inRoom(room store.Number) (store.Game, bool) {
	for _, game := range u.games {
		if game.Room == room {
			return game, true
		}
	}
	return store.Game{}, false
}

func (u *unsavedGames) remove(id store.ID) {
	u.games = slices.DeleteFunc(u.games, func(g store.Game) bool { return g.ID == id })
	if len(u.games) == 0 {
		u.failure = nil
	}
	u.report(u.games)
}

// setInProgress notes whether the next launch should reopen a game.
func (u *unsavedGames) setInProgress(id store.ID, inProgress bool) {
	if inProgress {
		u.inProgress = id
	} else if u.inProgress == id {
		u.inProgress = ""
	}
}

// save stores a game, or queues it if the database cannot be written. It returns
// an error only for a conflict with another game or process. A game that is
// already queued never fails, since the player has seen its moves.
func (u *unsavedGames) save(game store.Game, inProgress bool) (store.Game, error) {
	if at := u.index(game.ID); at >= 0 {
		u.games[at] = game
		u.setInProgress(game.ID, inProgress)
		flushed := u.flush()
		if saved, ok := flushed[game.ID]; ok {
			return saved, nil
		}
		return game, nil
	}
	u.flush()
	saved, err := u.store.Save(game, inProgress)
	if _, taken := errors.AsType[*store.TakenError](err); taken && game.Revision != 0 {
		// The game was deleted elsewhere, and its room has gone to another.
		game.Room = 0
		saved, err = u.store.Save(game, inProgress)
	}
	if _, failed := errors.AsType[*store.AccessError](err); failed {
		u.games, u.failure = append(u.games, game), err
		saved, err = game, nil
		u.report(u.games)
	}
	if err == nil {
		u.setInProgress(game.ID, inProgress)
	}
	return saved, err
}

// flush saves the queued games in order, until one fails. It returns the
// saved games, keyed by the IDs that they had in the queue.
func (u *unsavedGames) flush() map[store.ID]store.Game {
	flushed := map[store.ID]store.Game{}
	for u.failure = nil; len(u.games) > 0; u.games = u.games[1:] {
		id := u.games[0].ID
		saved, err := u.saveWithoutOverwriting(u.games[0], id == u.inProgress)
		if err != nil {
			u.failure = err
			break
		}
		flushed[id] = saved
		if id == u.open.ID {
			*u.open = saved
		}
	}
	u.report(u.games)
	return flushed
}

// saveWithoutOverwriting gives a game a new room if its own has meanwhile been
// played in or taken elsewhere, so that neither loses a move.
func (u *unsavedGames) saveWithoutOverwriting(game store.Game, inProgress bool) (store.Game, error) {
	saved, err := u.store.Save(game, inProgress)
	_, stale := errors.AsType[*store.StaleError](err)
	_, taken := errors.AsType[*store.TakenError](err)
	switch {
	case stale:
		game.ID, game.Room, game.Revision, game.Rated = store.NewID(), 0, 0, false
	case taken:
		game.Room = 0 // It keeps its identity, and with that its notes and review.
	default:
		return saved, err
	}
	return u.store.Save(game, inProgress)
}
