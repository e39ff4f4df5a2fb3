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
	// offset is the block's index in digestIndex.blocks times block.Capacity, plus the slot.
	offset uint32
}

// digestIndex finds stored games by their digests, over a series of transactions.
type digestIndex struct {
	buckets [][]indexEntry
	blocks  []store.BlockID
	// changes is the library's write count at the last sync.
	changes store.Revision
	// checked caches the blocks whose checksums have been verified since anyone else wrote.
	checked map[store.BlockID]*checkedBlock
}

type checkedBlock struct {
	digests []block.Digest
	flags   []block.Flags
}

// sync adds the blocks that others have written. Each transaction that uses the index calls it first.
func (ix *digestIndex) sync(tx store.LibraryTx) error {
	changes, err := tx.WriteCount()
	before := ix.changes
	ix.changes = changes
	if err != nil || ix.buckets != nil && changes == before+1 {
		return err
	}
	if ix.buckets == nil {
		ix.buckets = make([][]indexEntry, buckets)
	}
	ix.checked = map[store.BlockID]*checkedBlock{}
	added, err := tx.BlocksAfter(ix.latest())
	for _, blk := range added {
		digests, err := block.Load(tx, blk.ID, block.DigestsPart, block.ReadDigests)
		if err != nil {
			return err
		}
		ix.addBlock(blk.ID, len(digests), func(slot int) block.Digest { return digests[slot] })
	}
	return err
}

// latest is the last block that the index knows, or 0.
func (ix *digestIndex) latest() store.BlockID {
	if len(ix.blocks) == 0 {
		return 0
	}
	return ix.blocks[len(ix.blocks)-1]
}

func (ix *digestIndex) addBlock(id store.BlockID, games int, digestOf func(slot int) block.Digest) {
	first := uint32(len(ix.blocks) * block.Capacity)
	ix.blocks = append(ix.blocks, id)
	for slot := range games {
		ix.add(digestOf(slot), first+uint32(slot))
	}
}

func (ix *digestIndex) add(digest block.Digest, offset uint32) {
	if digest == 0 {
		return // The game was removed.
	}
	bucket := &ix.buckets[digest%buckets]
	if len(*bucket) == cap(*bucket) {
		*bucket = append(make([]indexEntry, 0, len(*bucket)*5/4+4), *bucket...)
	}
	*bucket = append(*bucket, indexEntry{uint32(digest >> 32), uint32(digest), offset})
}

// replaced notes that a game which find returned is being stored anew.
func (ix *digestIndex) replaced(game GameID, digest block.Digest, flags block.Flags) {
	id, slot := game.Split()
	number, _ := slices.BinarySearch(ix.blocks, id)
	ix.add(digest, uint32(number*block.Capacity+slot))
	ix.checked[id].digests[slot], ix.checked[id].flags[slot] = digest, flags
}

// find returns a game with a digest, or 0. It verifies the game's whole block
// first, so that a damaged or removed game never counts as a duplicate.
func (ix *digestIndex) find(tx store.LibraryTx, digest block.Digest) (GameID, block.Flags, error) {
	for _, entry := range ix.buckets[digest%buckets] {
		if entry.high != uint32(digest>>32) || entry.low != uint32(digest) {
			continue
		}
		id, slot := ix.blocks[entry.offset/block.Capacity], int(entry.offset%block.Capacity)
		blk, err := ix.check(tx, id)
		if err != nil {
			return 0, 0, err
		}
		if slot < len(blk.digests) && blk.digests[slot] == digest {
			return id.GameID(slot), blk.flags[slot], nil
		}
	}
	return 0, 0, nil
}

// has reports whether a game is stored. Like find, it verifies the block first.
func (ix *digestIndex) has(tx store.LibraryTx, game GameID) (bool, error) {
	id, slot := game.Split()
	blk, err := ix.check(tx, id)
	return err == nil && slot < len(blk.flags) && blk.flags[slot]&block.Removed == 0, err
}

func (ix *digestIndex) check(tx store.LibraryTx, id store.BlockID) (*checkedBlock, error) {
	if blk, checked := ix.checked[id]; checked {
		return blk, nil
	}
	headers, badHeaders := block.Load(tx, id, block.HeadersPart, block.ReadHeaders)
	digests, badDigests := block.Load(tx, id, block.DigestsPart, block.ReadDigests)
	_, badLines := tx.Part(id, block.LinesPart)
	_, badBodies := tx.Part(id, block.BodiesPart)
	if err := errors.Join(badHeaders, badDigests, badLines, badBodies); err != nil {
		return nil, err
	}
	blk := &checkedBlock{digests: digests, flags: make([]block.Flags, len(digests))}
	for slot := range digests {
		blk.flags[slot] = flagsAt(headers, slot)
	}
	ix.checked[id] = blk
	return blk, nil
}

// write runs a change that uses the index. One that fails, or is run again after a repair, starts from an empty index.
func (ix *digestIndex) write(file *store.Library, change func(store.LibraryTx) error) error {
	tried := false
	err := file.WriteWithRetry(func(tx store.LibraryTx) error {
		if tried {
			*ix = digestIndex{}
		}
		tried = true
		if err := ix.sync(tx); err != nil {
			return err
		}
		return change(tx)
	})
	if err != nil {
		*ix = digestIndex{}
	}
	return err
}
