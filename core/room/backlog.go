package room

import (
	"errors"
	"slices"

	"rookery/core/store"
)

// backlog saves games, and keeps those that could not be saved until they can.
type backlog struct {
	store      *store.Store
	open       *store.Game // the room's game, which must follow its own save
	games      []store.Game
	inProgress store.ID
	failure    error
	// report is given the waiting games whenever they may have changed.
	report func([]store.Game)
}

func (b *backlog) index(id store.ID) int {
	return slices.IndexFunc(b.games, func(g store.Game) bool { return g.ID == id })
}

func (b *backlog) holds(id store.ID) bool { return b.index(id) >= 0 }

func (b *backlog) inRoom(room store.Number) (store.Game, bool) {
	for _, game := range b.games {
		if game.Room == room {
			return game, true
		}
	}
	return store.Game{}, false
}

func (b *backlog) forget(id store.ID) {
	b.games = slices.DeleteFunc(b.games, func(g store.Game) bool { return g.ID == id })
	if len(b.games) == 0 {
		b.failure = nil
	}
	b.report(b.games)
}

// mark notes whether the next launch should reopen a game.
func (b *backlog) mark(id store.ID, inProgress bool) {
	if inProgress {
		b.inProgress = id
	} else if b.inProgress == id {
		b.inProgress = ""
	}
}

// save returns an error only for a clash with another game or another copy of
// the program, and only if the player has seen nothing that it would undo.
func (b *backlog) save(game store.Game, inProgress bool) (store.Game, error) {
	if at := b.index(game.ID); at >= 0 {
		b.games[at] = game
		b.mark(game.ID, inProgress)
		if saved, ok := b.flush()[game.ID]; ok {
			return saved, nil
		}
		return game, nil
	}
	b.flush()
	saved, err := b.store.Save(game, inProgress)
	if _, taken := errors.AsType[*store.TakenError](err); taken && game.Revision != 0 {
		// The game was deleted elsewhere, and its room has gone to another.
		game.Room = 0
		saved, err = b.store.Save(game, inProgress)
	}
	if _, trouble := errors.AsType[*store.AccessError](err); trouble {
		b.games, b.failure = append(b.games, game), err
		saved, err = game, nil
		b.report(b.games)
	}
	if err == nil {
		b.mark(game.ID, inProgress)
	}
	return saved, err
}

// flush saves the waiting games in order, until one fails. It returns those
// that it saved, each under the identity that it had while it waited.
func (b *backlog) flush() map[store.ID]store.Game {
	flushed := map[store.ID]store.Game{}
	for b.failure = nil; len(b.games) > 0; b.games = b.games[1:] {
		id := b.games[0].ID
		saved, err := b.saveWithoutOverwriting(b.games[0], id == b.inProgress)
		if err != nil {
			b.failure = err
			break
		}
		flushed[id] = saved
		if id == b.open.ID {
			*b.open = saved
		}
	}
	b.report(b.games)
	return flushed
}

// saveWithoutOverwriting gives a game a new room if its own has meanwhile been
// played in or taken elsewhere, so that neither loses a move.
func (b *backlog) saveWithoutOverwriting(game store.Game, inProgress bool) (store.Game, error) {
	saved, err := b.store.Save(game, inProgress)
	_, stale := errors.AsType[*store.StaleError](err)
	_, taken := errors.AsType[*store.TakenError](err)
	switch {
	case stale:
		game.ID, game.Room, game.Revision = store.NewID(), 0, 0
	case taken:
		game.Room = 0 // It keeps its identity, and with that its notes and review.
	default:
		return saved, err
	}
	return b.store.Save(game, inProgress)
}
