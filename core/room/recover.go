package room

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"rookery/core/store"
)

// Recover stores a game that an earlier run could not save. If its room has been
// played in meanwhile, it gets another. Recovering it twice adds nothing.
func (r *Room) Recover(game store.Game) error {
	if err := r.storeRecovered(game); err != nil {
		return err
	}
	_ = r.reloadIfStale() // If the open game is the recovered one, a reload is expected.
	if r.Running() {
		r.markInProgress()
	}
	r.onChange()
	return nil
}

func (r *Room) storeRecovered(game store.Game) error {
	stored, found, err := r.store.Find(game.ID)
	switch {
	case err != nil:
		return err
	case !found, stored.Revision == game.Revision:
	case stored.Record.Continues(game.Record):
		names := stored.Names.Or(game.Names)
		if names == stored.Names {
			return nil
		}
		game = stored
		game.Names = names
	case game.Record.Continues(stored.Record):
		game.Revision, game.Names = stored.Revision, stored.Names.Or(game.Names)
	default:
		game.ID, game.Room, game.Revision = forkID(&game), 0, 0
		return r.storeRecovered(game)
	}
	_, err = r.store.Save(game, false)
	if _, taken := errors.AsType[*store.TakenError](err); taken {
		game.Room = 0
		_, err = r.store.Save(game, false)
	}
	return err
}

// forkID is derived from the game, so that a second recovery finds the same fork.
func forkID(game *store.Game) store.ID {
	sum := sha256.Sum256(fmt.Append(nil, game.ID, game.Played.UnixMilli(), game.Record.Current().FEN()))
	return store.ID(fmt.Sprintf("%X", sum[:13]))
}
