package library

import (
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/store"
)

// mend is the library's store.Mender. It also gives a file of an earlier format its holds and second copies.
func mend(to store.Shelves) (loss store.Loss, err error) {
	shelves, err := to.After(0)
	if err != nil {
		return loss, err
	}
	imports, err := to.Imports()
	if err != nil {
		return loss, err
	}
	for _, on := range shelves {
		holders, err := mendShelf(to, on)
		if err != nil {
			return loss, err
		}
		loss.Some = loss.Some || len(holders) > 0
		for _, one := range imports {
			if one.Name != "" && !one.Recovered() && slices.Contains(holders, one.ID) {
				loss.Imports = append(loss.Imports, one.Name)
			}
		}
	}
	return loss, to.Tidy()
}

// mendShelf returns the imports that have lost something on the shelf.
func mendShelf(to store.Shelves, on store.Shelf) (losers []store.ImportID, err error) {
	own, err := ownGamesOn(to, on.ID)
	if err != nil {
		return nil, err
	}
	found, err := block.Recover(to, on.ID, own)
	if err != nil {
		return nil, err
	}
	holds, err := to.HoldsOn(on.ID)
	if err != nil {
		return nil, err
	}
	// A shelf that a backup left out was never there to be lost.
	if found.Lost && on.Revision != 0 {
		losers = append(losers, on.Import)
		for _, hold := range holds {
			losers = append(losers, hold.Import)
		}
	}
	if !found.Intact {
		if err := to.Replace(on.ID, block.Pack(found.Entries)); err != nil {
			return nil, err
		}
	}
	if err := syncOwnCopies(to, on.ID, found.Entries, func(int) bool { return true }); err != nil {
		return nil, err
	}
	present := store.SlotsWhere(len(found.Entries), func(slot int) bool { return found.Entries[slot].Flags&block.Gone == 0 })
	if present.Empty() {
		return losers, to.Remove(on.ID)
	}
	unheld := present
	for _, hold := range holds {
		unheld = unheld.Without(hold.Slots)
		hold.Slots = hold.Slots.Without(hold.Slots.Without(present))
		if err := to.SetHold(hold); err != nil {
			return nil, err
		}
	}
	return losers, to.AddHold(store.Hold{Shelf: on.ID, Import: on.Import, Slots: unheld})
}
