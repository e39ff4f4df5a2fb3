package library

import (
	"errors"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/store"
)

const buckets = 1 << 14

// indexEntry takes twelve bytes, a third of what a map would.
type indexEntry struct {
	high, low uint32 // the digest
	// place is the shelf's number in the index times block.Capacity, plus the slot.
	place uint32
}

// digestIndex finds stored games by their digests, over a series of transactions.
type digestIndex struct {
	buckets [][]indexEntry
	shelves []store.ShelfID
	// changes is the library's count when the index last saw it.
	changes store.Revision
	// checked holds the shelves whose parts have all been found sound since anyone else wrote.
	checked map[store.ShelfID]*checkedShelf
}

type checkedShelf struct {
	digests []block.Digest
	flags   []block.Flags
}

// sync takes in what others have written. It begins each write transaction that uses the index.
func (ix *digestIndex) sync(from store.Shelves) error {
	changes, err := from.Changes()
	before := ix.changes
	ix.changes = changes
	if err != nil || ix.buckets != nil && changes == before+1 {
		return err
	}
	if ix.buckets == nil {
		ix.buckets = make([][]indexEntry, buckets)
	}
	ix.checked = map[store.ShelfID]*checkedShelf{}
	added, err := from.After(ix.latest())
	for _, on := range added {
		digests, err := block.Load(from, on.ID, block.DigestsPart, block.ReadDigests)
		if err != nil {
			return err
		}
		ix.addShelf(on.ID, len(digests), func(slot int) block.Digest { return digests[slot] })
	}
	return err
}

// latest is the last shelf that the index knows, or 0.
func (ix *digestIndex) latest() store.ShelfID {
	if len(ix.shelves) == 0 {
		return 0
	}
	return ix.shelves[len(ix.shelves)-1]
}

func (ix *digestIndex) addShelf(id store.ShelfID, games int, digestOf func(slot int) block.Digest) {
	first := uint32(len(ix.shelves) * block.Capacity)
	ix.shelves = append(ix.shelves, id)
	for slot := range games {
		ix.add(digestOf(slot), first+uint32(slot))
	}
}

func (ix *digestIndex) add(digest block.Digest, place uint32) {
	if digest == 0 {
		return // The game is gone.
	}
	bucket := &ix.buckets[digest%buckets]
	if len(*bucket) == cap(*bucket) {
		*bucket = append(make([]indexEntry, 0, len(*bucket)*5/4+4), *bucket...)
	}
	*bucket = append(*bucket, indexEntry{uint32(digest >> 32), uint32(digest), place})
}

// replaced notes that a game which find returned is being stored anew.
func (ix *digestIndex) replaced(game GameID, digest block.Digest, flags block.Flags) {
	id, slot := game.place()
	number, _ := slices.BinarySearch(ix.shelves, id)
	ix.add(digest, uint32(number*block.Capacity+slot))
	ix.checked[id].digests[slot], ix.checked[id].flags[slot] = digest, flags
}

// find returns a game with a digest, or 0. It reads the game's whole shelf first,
// so that a game which is damaged or has been removed is never taken to be there.
func (ix *digestIndex) find(from store.Shelves, digest block.Digest) (GameID, block.Flags, error) {
	for _, entry := range ix.buckets[digest%buckets] {
		if entry.high != uint32(digest>>32) || entry.low != uint32(digest) {
			continue
		}
		id, slot := ix.shelves[entry.place/block.Capacity], int(entry.place%block.Capacity)
		on, err := ix.check(from, id)
		if err != nil {
			return 0, 0, err
		}
		if slot < len(on.digests) && on.digests[slot] == digest {
			return gameID(id, slot), on.flags[slot], nil
		}
	}
	return 0, 0, nil
}

// has reports whether a game is stored, with the care that find takes.
func (ix *digestIndex) has(from store.Shelves, game GameID) (bool, error) {
	id, slot := game.place()
	on, err := ix.check(from, id)
	return err == nil && slot < len(on.flags) && on.flags[slot]&block.Gone == 0, err
}

func (ix *digestIndex) check(from store.Shelves, id store.ShelfID) (*checkedShelf, error) {
	if on, checked := ix.checked[id]; checked {
		return on, nil
	}
	cards, badCards := block.Load(from, id, block.CardsPart, block.ReadCards)
	digests, badDigests := block.Load(from, id, block.DigestsPart, block.ReadDigests)
	_, badLines := from.Part(id, block.LinesPart)
	_, badBodies := from.Part(id, block.BodiesPart)
	if err := errors.Join(badCards, badDigests, badLines, badBodies); err != nil {
		return nil, err
	}
	on := &checkedShelf{digests: digests, flags: make([]block.Flags, len(digests))}
	for slot := range digests {
		on.flags[slot] = flagsAt(cards, slot)
	}
	ix.checked[id] = on
	return on, nil
}

// write runs a change that uses the index. One that fails, or is run again after a repair, starts from an empty index.
func (ix *digestIndex) write(file *store.Library, change func(store.Shelves) error) error {
	tried := false
	err := file.WritePatiently(func(to store.Shelves) error {
		if tried {
			*ix = digestIndex{}
		}
		tried = true
		if err := ix.sync(to); err != nil {
			return err
		}
		return change(to)
	})
	if err != nil {
		*ix = digestIndex{}
	}
	return err
}
