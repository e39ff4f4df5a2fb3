package room

import (
	"slices"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/store"
)

// Operations on listed games take an ID, because a room number may have
// passed to another game, and a game that was never saved has none.

// DeletedError reports a listed game that another process has deleted.
type DeletedError struct{}

func (*DeletedError) Error() string { return "the game has been deleted" }

// Summaries lists every game, saved or not, the last played first. If the
// database cannot be read it returns the unsaved ones with the error.
func (r *Room) Summaries() ([]store.Summary, error) {
	stored, err := r.store.Summaries()
	var all []store.Summary
	for _, game := range slices.Backward(r.unsaved.games) {
		all = append(all, game.Summary())
	}
	all = append(all, slices.DeleteFunc(stored, func(g store.Summary) bool { return r.unsaved.contains(g.ID) })...)
	slices.SortStableFunc(all, func(a, b store.Summary) int { return b.Played.Compare(a.Played) })
	return all, err
}

// Find returns a listed game without opening it, or a *DeletedError.
func (r *Room) Find(id store.ID) (store.Game, error) {
	if at := r.unsaved.index(id); at >= 0 {
		return cloneGame(r.unsaved.games[at]), nil
	}
	game, found, err := r.store.Find(id)
	if err == nil && !found {
		err = &DeletedError{}
	}
	return game, err
}

// Open is Resume for a listed game.
func (r *Room) Open(id store.ID) error {
	return r.resume(func() (store.Game, error) { return r.Find(id) })
}

// Rename names one player of a game, open or not, and leaves the other's name as it is stored.
func (r *Room) Rename(id store.ID, side board.Color, name string) error {
	return r.edit(id, func(game *store.Game) { game.Names[side] = name })
}

// edit changes a detail of a game, open or not, that is neither its moves nor its clocks.
func (r *Room) edit(id store.ID, change func(*store.Game)) error {
	game, err := r.Find(id)
	if err != nil {
		return err
	}
	if id == r.game.ID {
		_ = r.refresh() // The edit is valid even if the game had to be reloaded.
		game = r.game
		change(&game)
		return r.commit(r.state, game, r.clock)
	}
	change(&game)
	_, err = r.unsaved.save(game, false)
	r.onChange()
	return err
}

// Delete removes a game. If that is the open one, the state is Init afterwards.
func (r *Room) Delete(id store.ID) error {
	at := r.unsaved.index(id)
	if neverSaved := at >= 0 && r.unsaved.games[at].Revision == 0; !neverSaved {
		if err := r.store.Delete(id); err != nil {
			return err
		}
	}
	r.unsaved.remove(id)
	if id == r.game.ID {
		r.state, r.game, r.clock = core.Init{}, store.Game{}, clock.Clock{}
	}
	r.onChange()
	return nil
}
