// Package library holds imported games beside the player's rooms: it imports,
// lists, searches, annotates and exports them.
package library

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"rookery/core/library/internal/block"
	"rookery/core/review"
	"rookery/core/store"
)

// Library is the games in one data folder. Any goroutine may use it, and other
// copies of the program may share the folder. Nothing is read until it is asked for.
type Library struct {
	// Describe, if set, puts a review's faults into words for exports. Set it before the first one.
	Describe func(review.Verdict) string

	folder string
	file   *store.Library

	mu      sync.Mutex
	changes store.Revision
	imports []store.Import
	stored  []*cachedShelf

	rooms atomic.Pointer[roomShelves]
}

// cachedShelf is one revision of a shelf, as far as it has been read.
type cachedShelf struct {
	store.Shelf
	holds []store.Hold
	cards *block.Cards
	// lines are read for the first search by position, under the library's lock.
	lines     block.Lines
	linesRead bool
	// rooms, by slot, are set for a shelf that is made of rooms and not stored.
	rooms []store.Summary
}

// New returns the library in a data folder.
func New(folder string) *Library {
	return &Library{folder: folder, file: store.NewLibrary(folder, mend)}
}

// Close makes a backup if one is due.
func (l *Library) Close() { l.file.Close() }

// OnRepair is store.Library's.
func (l *Library) OnRepair(report func()) { l.file.OnRepair(report) }

// CatchUpBackups is for a launch. It makes the daily backups, of the rooms too, that a kill or a failure has left due.
func (l *Library) CatchUpBackups() error { return l.file.CatchUpBackups() }

// Check looks for damage in the player's own work, and for a file that has gone missing. See store.Damages.
func (l *Library) Check() error { return l.file.Read(func(store.Shelves) error { return nil }) }

// Offer returns what the library can be restored from, while its damage is unanswered.
func (l *Library) Offer() store.Offer { return l.file.Offer() }

// AnswerDamage ends the offer, whether it was taken or not.
func (l *Library) AnswerDamage() error { return l.file.AnswerDamage() }

// shelves returns the stored shelves as they are now, and then the rooms'. If
// the file cannot be read it returns the rooms' with the error.
func (l *Library) shelves(withLines bool) ([]*cachedShelf, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	var rooms []*cachedShelf
	if shelved := l.rooms.Load(); shelved != nil {
		rooms = shelved.shelves
	}
	err := l.file.Read(func(from store.Shelves) error {
		if err := l.refresh(from); err != nil || !withLines {
			return err
		}
		return l.readLines(from)
	})
	if err != nil {
		return rooms, err
	}
	return slices.Concat(l.stored, rooms), nil
}

func (l *Library) refresh(from store.Shelves) error {
	changes, err := from.Changes()
	if err != nil || changes == l.changes {
		return err
	}
	listed, err := from.After(0)
	if err != nil {
		return err
	}
	holds, err := holdsByShelf(from)
	if err != nil {
		return err
	}
	stored := make([]*cachedShelf, len(listed))
	for i, now := range listed {
		// Listings share the cached shelves, so these are copied and not changed.
		var c cachedShelf
		at, found := slices.BinarySearchFunc(l.stored, now.ID, func(c *cachedShelf, id store.ShelfID) int { return cmp.Compare(c.ID, id) })
		if found && l.stored[at].Revision == now.Revision {
			c = *l.stored[at]
		} else if c.cards, err = block.Load(from, now.ID, block.CardsPart, block.ReadCards); err != nil {
			return err
		}
		c.Shelf, c.holds, stored[i] = now, holds[now.ID], &c
	}
	l.imports, err = from.Imports()
	if err == nil {
		l.stored, l.changes = stored, changes
	}
	return err
}

func (l *Library) readLines(from store.Shelves) error {
	for _, c := range l.stored {
		if c.linesRead {
			continue
		}
		moves, err := block.Load(from, c.ID, block.LinesPart, block.ReadLines)
		if err != nil {
			return err
		}
		c.lines, _ = block.LinesOf(c.cards, moves) // Lines that do not fit their cards come back empty.
		c.linesRead = true
	}
	return nil
}

// heldBy returns the games that belong to an import, or to the rooms.
func (c *cachedShelf) heldBy(source store.ImportID) store.Slots {
	for _, hold := range c.holds {
		if hold.Import == source {
			return hold.Slots
		}
	}
	return store.Slots{}
}

// sourceOf returns the earliest import that holds a game.
func (c *cachedShelf) sourceOf(slot int) store.ImportID {
	for _, hold := range c.holds {
		if hold.Slots.Has(slot) {
			return hold.Import
		}
	}
	return c.Import
}

// Source is an import, and how many of its games the library holds. The one
// with no name holds the analysis boards.
type Source struct {
	store.Import
	Games int
}

// Sources lists the imports, oldest first.
func (l *Library) Sources() ([]Source, error) {
	shelves, err := l.shelves(false)
	l.mu.Lock()
	defer l.mu.Unlock()
	sources, places := make([]Source, len(l.imports)), map[store.ImportID]int{}
	for i, one := range l.imports {
		sources[i].Import, places[one.ID] = one, i
	}
	for _, c := range shelves {
		for _, hold := range c.holds {
			i, listed := places[hold.Import]
			for slot := range c.cards.Games {
				if listed && hold.Slots.Has(slot) && c.cards.Games[slot].Flags&block.Gone == 0 {
					sources[i].Games++
				}
			}
		}
	}
	return sources, err
}
