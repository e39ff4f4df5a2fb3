package library

import (
	"maps"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/store"
)

// These are the only ways in which shelves are written. They keep two rules:
// an import holds every game that is not gone, and a game that is edited or
// reviewed has a second copy.

// addShelf stores games as a new shelf, which an import holds.
func addShelf(to store.Shelves, source store.ImportID, entries []block.Entry) (store.ShelfID, error) {
	id, err := to.Add(source, block.Pack(entries))
	if err != nil {
		return 0, err
	}
	for slot := range entries {
		if entries[slot].Flags&block.Edited == 0 {
			continue
		}
		if err := setOwnCopy(to, gameID(id, slot), &entries[slot]); err != nil {
			return 0, err
		}
	}
	return id, to.SetHold(store.Hold{Shelf: id, Import: source, Slots: firstSlots(len(entries))})
}

// rewrite stores a shelf of which some slots have changed.
func rewrite(to store.Shelves, id store.ShelfID, entries []block.Entry, changed ...int) error {
	if err := to.Replace(id, block.Pack(entries)); err != nil {
		return err
	}
	return syncOwnCopies(to, id, entries, func(slot int) bool { return slices.Contains(changed, slot) })
}

func syncOwnCopies(to store.Shelves, id store.ShelfID, entries []block.Entry, changed func(slot int) bool) error {
	reviewed, err := reviewedOn(to, id)
	if err != nil {
		return err
	}
	for slot := range entries {
		game, entry := gameID(id, slot), &entries[slot]
		switch {
		case !changed(slot):
		case entry.Flags&block.Gone != 0:
			err = to.RemoveOwnGame(store.ShelvedID(game))
		case entry.Flags&block.Edited != 0 || reviewed[game]:
			err = setOwnCopy(to, game, entry)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func setOwnCopy(to store.Shelves, game GameID, entry *block.Entry) error {
	return to.SetOwnGame(store.OwnGame{Game: store.ShelvedID(game), Digest: uint64(entry.Digest), Flags: uint8(entry.Flags), Body: entry.Body})
}

// keepOwnCopy gives a game its second copy. It reports false if the game is gone.
func keepOwnCopy(to store.Shelves, game GameID) (bool, error) {
	if own, err := to.OwnGames(store.ShelvedID(game), store.ShelvedID(game)); err != nil || len(own) > 0 {
		return true, err
	}
	id, slot := game.place()
	entries, err := block.Unpack(to, id)
	if err != nil || slot < 0 || slot >= len(entries) || entries[slot].Flags&block.Gone != 0 {
		return false, err
	}
	return true, setOwnCopy(to, game, &entries[slot])
}

// ownGamesOn returns a shelf's second copies, by slot.
func ownGamesOn(from store.Shelves, id store.ShelfID) (map[int]store.OwnGame, error) {
	games, err := from.OwnGames(gamesOn(id))
	bySlot := make(map[int]store.OwnGame, len(games))
	for _, own := range games {
		_, slot := GameID(own.Game).place()
		bySlot[slot] = own
	}
	return bySlot, err
}

// changeSet gathers changes to stored games, so that each shelf is written once.
type changeSet struct {
	replaced map[store.ShelfID]map[int]func(stored block.Entry) block.Entry
	held     map[holdKey]map[int]bool
}

type holdKey struct {
	shelf  store.ShelfID
	source store.ImportID
}

func newChangeSet() changeSet {
	return changeSet{map[store.ShelfID]map[int]func(block.Entry) block.Entry{}, map[holdKey]map[int]bool{}}
}

func (c changeSet) replace(game GameID, with func(stored block.Entry) block.Entry) {
	id, slot := game.place()
	if c.replaced[id] == nil {
		c.replaced[id] = map[int]func(block.Entry) block.Entry{}
	}
	c.replaced[id][slot] = with
}

func (c changeSet) hold(game GameID, source store.ImportID) {
	id, slot := game.place()
	key := holdKey{id, source}
	if c.held[key] == nil {
		c.held[key] = map[int]bool{}
	}
	c.held[key][slot] = true
}

func (c changeSet) store(to store.Shelves) error {
	for id, replacements := range c.replaced {
		entries, err := block.Unpack(to, id)
		if err != nil {
			return err
		}
		var changed []int
		for slot, with := range replacements {
			entries[slot], changed = with(entries[slot]), append(changed, slot)
		}
		if err := rewrite(to, id, entries, changed...); err != nil {
			return err
		}
	}
	for key, slots := range c.held {
		if err := to.AddHold(store.Hold{Shelf: key.shelf, Import: key.source, Slots: store.SlotsOf(maps.Keys(slots))}); err != nil {
			return err
		}
	}
	return nil
}
