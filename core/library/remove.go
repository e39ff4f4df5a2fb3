package library

import (
	"maps"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/store"
)

// RemoveImport removes an import's games, except those that another import
// holds. Those that are edited or reviewed stay under this one, and are counted.
func (l *Library) RemoveImport(id store.ImportID) (kept int, err error) {
	err = l.file.Write(func(from store.Shelves) error {
		kept = 0
		byShelf, err := holdsByShelf(from)
		if err != nil {
			return err
		}
		for _, on := range slices.Sorted(maps.Keys(byShelf)) {
			left, err := release(from, id, byShelf[on])
			if err != nil {
				return err
			}
			kept += left
		}
		return from.Tidy()
	})
	return kept, err
}

// release ends an import's hold among those on one shelf, and counts the games that it keeps.
func release(from store.Shelves, source store.ImportID, holds []store.Hold) (kept int, err error) {
	at := slices.IndexFunc(holds, func(hold store.Hold) bool { return hold.Import == source })
	if at < 0 {
		return 0, nil
	}
	hold := holds[at]
	for _, other := range slices.Delete(holds, at, at+1) {
		hold.Slots = hold.Slots.Without(other.Slots)
	}
	own, err := ownGamesOn(from, hold.Shelf)
	if err != nil {
		return 0, err
	}
	maps.DeleteFunc(own, func(slot int, _ store.OwnGame) bool { return !hold.Slots.Has(slot) })
	if err := from.SetHold(hold); err != nil {
		return 0, err
	}
	return len(own), removeGames(from, hold.Shelf, hold.Slots.Without(store.SlotsOf(maps.Keys(own))))
}

// Remove removes one game from every import, with its edits and its review.
func (l *Library) Remove(game GameID) error {
	id, slot := game.place()
	return l.file.Write(func(from store.Shelves) error {
		if err := from.RemoveOwnGame(store.ShelvedID(game)); err != nil {
			return err
		}
		if err := removeGames(from, id, store.SlotsOf(slices.Values([]int{slot}))); err != nil {
			return err
		}
		return from.Tidy()
	})
}

// removeGames takes games that have no second copy off a shelf, and removes the shelf if they were its last.
func removeGames(from store.Shelves, id store.ShelfID, doomed store.Slots) error {
	holds, err := from.HoldsOn(id)
	if err != nil || doomed.Empty() {
		return err
	}
	emptied := true
	for _, hold := range holds {
		hold.Slots = hold.Slots.Without(doomed)
		emptied = emptied && hold.Slots.Empty()
		if err := from.SetHold(hold); err != nil {
			return err
		}
	}
	if emptied {
		return from.Remove(id)
	}
	entries, err := block.Unpack(from, id)
	if err != nil {
		return err
	}
	for slot := range entries {
		if doomed.Has(slot) {
			entries[slot] = block.Removed()
		}
	}
	return rewrite(from, id, entries)
}
