package room

import (
	"slices"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/store"
)

// What is done to a listed game goes by its identity. Its number may since have
// passed to another game, and one that was never saved has none.

// GoneError reports a listed game that another copy of the program has deleted.
type GoneError struct{}

func (*GoneError) Error() string { return "the game has been deleted" }

// Summaries lists every game, saved or not, the last played first. If the
// database cannot be read it returns the unsaved ones with the error.
func (r *Room) Summaries() ([]store.Summary, error) {
	stored, err := r.store.Summaries()
	var all []store.Summary
	for _, game := range slices.Backward(r.backlog.games) {
		all = append(all, game.Summary())
	}
	all = append(all, slices.DeleteFunc(stored, func(g store.Summary) bool { return r.backlog.holds(g.ID) })...)
	slices.SortStableFunc(all, func(a, b store.Summary) int { return b.Played.Compare(a.Played) })
	return all, err
}

// Find returns a listed game without opening it, or a *GoneError.
func (r *Room) Find(id store.ID) (store.Game, error) {
	if at := r.backlog.index(id); at >= 0 {
		return detached(r.backlog.games[at]), nil
	}
	game, found, err := r.store.Find(id)
	if err == nil && !found {
		err = &GoneError{}
	}
	return game, err
}

// Open is Resume for a listed game.
func (r *Room) Open(id store.ID) error {
	return r.resume(func() (store.Game, error) { return r.Find(id) })
}

// Rename names one player of a game, open or not, and leaves the other's name as it is stored.
func (r *Room) Rename(id store.ID, side board.Color, name string) error {
	game, err := r.Find(id)
	if err != nil {
		return err
	}
	if id == r.game.ID {
		_ = r.prepare() // A name is right whatever has been played meanwhile.
		game = r.game
		game.Players[side] = name
		return r.commit(r.state, game, r.clock)
	}
	game.Players[side] = name
	_, err = r.backlog.save(game, false)
	r.onChange()
	return err
}

// Delete removes a game. If that is the open one, the state is Init afterwards.
func (r *Room) Delete(id store.ID) error {
	at := r.backlog.index(id)
	if neverSaved := at >= 0 && r.backlog.games[at].Revision == 0; !neverSaved {
		if err := r.store.Delete(id); err != nil {
			return err
		}
	}
	r.backlog.forget(id)
	if id == r.game.ID {
		r.state, r.game, r.clock = core.Init{}, store.Game{}, clock.Clock{}
	}
	r.onChange()
	return nil
}
