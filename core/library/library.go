// Package library holds imported games beside the player's rooms: it imports,
// lists, searches, annotates and exports them.
package library

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"rookery/core/library/internal/shelf"
	"rookery/core/review"
	"rookery/core/store"
)

// Library is the games in one data folder. Any goroutine may use it, and other
// copies of the program may share the folder. Nothing is read until it is asked for.
type Library struct {
	// Describe, if set, puts a review's faults into words for exports. Set it before the first one.
	Describe func(review.Verdict) string

	file *store.Library

	mu      sync.Mutex
	changes store.Revision
	imports []store.Import
	stored  []*cachedShelf
	// unreadable is true if a stored shelf is left out because its cards are damaged.
	unreadable bool

	rooms atomic.Pointer[roomShelves]
}

// cachedShelf is one revision of a shelf, as far as it has been read.
type cachedShelf struct {
	store.Shelf
	cards *shelf.Cards
	// lines are read for the first search by position, under the library's lock.
	lines                   shelf.Lines
	linesRead, linesDamaged bool
	// rooms, by slot, are set for a shelf that is made of rooms and not stored.
	rooms []store.Summary
}

// New returns the library in a data folder.
func New(folder string) *Library { return &Library{file: store.NewLibrary(folder)} }

// Close lets go of the library's file.
func (l *Library) Close() error { return l.file.Close() }

// Damage reports stored games that listings or searches could not read, and left out.
func (l *Library) Damage() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.unreadable || slices.ContainsFunc(l.stored, func(c *cachedShelf) bool { return c.linesDamaged }) {
		return shelf.ErrDamaged
	}
	return nil
}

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
	stored := make([]*cachedShelf, 0, len(listed))
	l.unreadable = false
	for _, now := range listed {
		i, found := slices.BinarySearchFunc(l.stored, now.ID, func(c *cachedShelf, id store.ShelfID) int { return cmp.Compare(c.ID, id) })
		if found && l.stored[i].Shelf == now {
			stored = append(stored, l.stored[i])
			continue
		}
		switch cards, err := shelf.Load(from, now.ID, shelf.CardsPart, shelf.ReadCards); {
		case errors.Is(err, shelf.ErrDamaged) || err == nil && cards == nil:
			l.unreadable = true
		case err != nil:
			return err
		default:
			stored = append(stored, &cachedShelf{Shelf: now, cards: cards})
		}
	}
	if l.imports, err = from.Imports(); err == nil {
		l.stored, l.changes = stored, changes
	}
	return err
}

func (l *Library) readLines(from store.Shelves) error {
	for _, c := range l.stored {
		if c.linesRead {
			continue
		}
		moves, err := shelf.Load(from, c.ID, shelf.LinesPart, shelf.ReadLines)
		if err != nil && !errors.Is(err, shelf.ErrDamaged) {
			return err
		}
		lines, sound := shelf.LinesOf(c.cards, moves)
		c.lines, c.linesRead, c.linesDamaged = lines, true, !sound
	}
	return nil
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
		i, listed := places[c.Import]
		if !listed {
			continue
		}
		for slot := range c.cards.Games {
			if c.cards.Games[slot].Flags&shelf.Gone == 0 {
				sources[i].Games++
			}
		}
	}
	return sources, err
}
