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
// processes may share the folder. Nothing is read until it is asked for.
type Library struct {
	// DescribeMove, if set, words a review's mistakes for exports. Set it before the first export.
	DescribeMove func(review.MoveReview) string

	folder string
	file   *store.Library

	mu        sync.Mutex
	changes   store.Revision
	imports   []store.Import
	stored    []*cachedBlock
	spellings spellings

	rooms atomic.Pointer[roomBlocks]
	names nameIndex
}

// cachedBlock is one revision of a block, as far as it has been read.
type cachedBlock struct {
	store.Block
	memberships []store.Membership
	headers     *block.Headers
	// lines are read for the first search by position, under the library's lock.
	lines     block.Lines
	linesRead bool
	// madeHere is set for entered games and studies. Growing is set for those and for an account's games, which come oldest first.
	madeHere, growing bool
	// rooms is set, by slot, for an in-memory block of rooms.
	rooms []store.Summary
}

// New returns the library in a data folder.
func New(folder string) *Library {
	return &Library{folder: folder, file: store.NewLibrary(folder, repair)}
}

// Close makes a backup if one is due.
func (l *Library) Close() { l.file.Close() }

// OnRepair sets a function to call after each repair. See store.Library.OnRepair.
func (l *Library) OnRepair(report func()) { l.file.OnRepair(report) }

// CatchUpBackups makes any daily backups, of the rooms too, that an earlier run missed. Call it at launch.
func (l *Library) CatchUpBackups() error { return l.file.CatchUpBackups() }

// Check looks for damage in the player's own work, and for a file that has gone missing. See store.Damages.
func (l *Library) Check() error { return l.file.Read(func(store.LibraryTx) error { return nil }) }

// RestoreSources returns what the library can be restored from. It is empty unless damage is pending.
func (l *Library) RestoreSources() store.RestoreSources { return l.file.RestoreSources() }

// DismissDamage clears the pending damage, whether or not it was restored.
func (l *Library) DismissDamage() error { return l.file.DismissDamage() }

// read returns the result of one query, or the zero value if there is no library yet.
func read[T any](l *Library, query func(store.LibraryTx) (T, error)) (result T, err error) {
	err = l.file.Read(func(tx store.LibraryTx) (err error) {
		result, err = query(tx)
		return err
	})
	return result, err
}

// blocks returns the current stored blocks, followed by the rooms' blocks. If the
// file cannot be read, it returns the rooms' blocks with the error.
func (l *Library) blocks(withLines bool) ([]*cachedBlock, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	var rooms []*cachedBlock
	if current := l.rooms.Load(); current != nil {
		rooms = current.blocks
	}
	err := l.file.Read(func(tx store.LibraryTx) error {
		if err := l.refresh(tx); err != nil || !withLines {
			return err
		}
		for _, c := range l.stored {
			if err := c.readLines(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return rooms, err
	}
	return slices.Concat(l.stored, rooms), nil
}

func (l *Library) refresh(tx store.LibraryTx) error {
	changes, err := tx.WriteCount()
	if err != nil || changes == l.changes {
		return err
	}
	listed, err := tx.BlocksAfter(0)
	if err != nil {
		return err
	}
	memberships, err := membershipsByBlock(tx)
	if err != nil {
		return err
	}
	imports, err := tx.Imports()
	if err != nil {
		return err
	}
	stored := make([]*cachedBlock, len(listed))
	for i, now := range listed {
		// Listings share the cached blocks, so these are copied and not changed.
		var c cachedBlock
		at, found := slices.BinarySearchFunc(l.stored, now.ID, func(c *cachedBlock, id store.BlockID) int { return cmp.Compare(c.ID, id) })
		if found && l.stored[at].Revision == now.Revision {
			c = *l.stored[at]
		} else {
			c.headers, err = block.Load(tx, now.ID, block.HeadersPart, block.ReadHeaders)
			if err != nil {
				return err
			}
		}
		c.Block, c.memberships, stored[i] = now, memberships[now.ID], &c
		if at, found := slices.BinarySearchFunc(imports, now.Import, func(imp store.Import, id store.ImportID) int { return cmp.Compare(imp.ID, id) }); found {
			c.madeHere = imports[at].Name == ""
			c.growing = c.madeHere || isAccountFeed(imports[at])
		}
	}
	l.spellings, err = tx.Spellings()
	if err == nil {
		l.imports, l.stored, l.changes = imports, stored, changes
	}
	return err
}

func (c *cachedBlock) readLines(tx store.LibraryTx) error {
	if c.linesRead {
		return nil
	}
	moves, err := block.Load(tx, c.ID, block.LinesPart, block.ReadLines)
	if err == nil {
		c.lines, _ = block.LinesOf(c.headers, moves) // Lines that do not fit their headers come back empty.
		c.linesRead = true
	}
	return err
}

// membersOf returns the games that belong to an import, or to the rooms.
func (c *cachedBlock) membersOf(source store.ImportID) store.Slots {
	for _, member := range c.memberships {
		if member.Import == source {
			return member.Slots
		}
	}
	return store.Slots{}
}

// sourceOf returns the earliest import that a game belongs to.
func (c *cachedBlock) sourceOf(slot int) store.ImportID {
	for _, member := range c.memberships {
		if member.Slots.Has(slot) {
			return member.Import
		}
	}
	return c.Import
}

// Source is an import, and how many of its games the library holds. The one
// with no name holds the games and studies that were made here.
type Source struct {
	store.Import
	Games int
}

// Sources lists the imports, oldest first.
func (l *Library) Sources() ([]Source, error) {
	blocks, err := l.blocks(false)
	l.mu.Lock()
	defer l.mu.Unlock()
	sources, indexes := make([]Source, len(l.imports)), map[store.ImportID]int{}
	for i, imp := range l.imports {
		sources[i].Import, indexes[imp.ID] = imp, i
	}
	for _, c := range blocks {
		for _, member := range c.memberships {
			i, listed := indexes[member.Import]
			for slot := range c.headers.Games {
				if listed && member.Slots.Has(slot) && c.headers.Games[slot].Flags&block.Removed == 0 {
					sources[i].Games++
				}
			}
		}
	}
	return sources, err
}
