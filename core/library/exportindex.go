package library

import (
	"hash/maphash"
	"math"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
)

// exportIndex recognises what ForReaders makes of a game that is still as it was imported.
// There may be millions of those, so it narrows them down in steps: by header to a few blocks,
// by tags and main line to a few games, and only then compares their exports.
// The zero value is ready for one import, and knows the games that were stored before it.
type exportIndex struct {
	seed   maphash.Seed
	blocks []store.BlockID
	// headers is sorted. Each has a header's hash in its high half, and an index in blocks in its low half.
	headers []uint64
	// annotated has, for each block looked into, the slots of its games with notes, by the digest of their moves only.
	annotated map[store.BlockID]map[block.Digest][]int
	// bodies are those of the block last read.
	last   store.BlockID
	bodies [][]byte
}

func (ix *exportIndex) hash(facts block.Metadata, white, black string) uint64 {
	type header struct {
		block.Metadata
		white, black string
	}
	facts.Flags = 0
	return maphash.Comparable(ix.seed, header{facts, white, black}) &^ math.MaxUint32
}

func (ix *exportIndex) read(tx store.LibraryTx) error {
	stored, err := tx.BlocksAfter(0)
	if err != nil {
		return err
	}
	*ix = exportIndex{seed: maphash.MakeSeed()}
	for number, blk := range stored {
		headers, err := block.Load(tx, blk.ID, block.HeadersPart, block.ReadHeaders)
		if err != nil {
			return err
		}
		ix.blocks = append(ix.blocks, blk.ID)
		for slot := 0; headers != nil && slot < len(headers.Games); slot++ {
			hash := ix.hash(headers.Games[slot].Metadata, headers.Text(slot, block.White), headers.Text(slot, block.Black))
			ix.headers = append(ix.headers, hash|uint64(number))
		}
	}
	slices.Sort(ix.headers)
	ix.headers, ix.annotated = slices.Compact(ix.headers), map[store.BlockID]map[block.Digest][]int{}
	return nil
}

// find returns the stored game of which an entry is an export, or 0.
func (ix *exportIndex) find(tx store.LibraryTx, entry *block.Entry, stored *digestIndex) (GameID, error) {
	if ix.annotated == nil {
		if err := ix.read(tx); err != nil {
			return 0, err
		}
	}
	if len(ix.headers) == 0 {
		return 0, nil
	}
	hash := ix.hash(entry.Metadata, entry.Fields[block.White], entry.Fields[block.Black])
	at, _ := slices.BinarySearch(ix.headers, hash)
	var bare block.Digest
	for ; at < len(ix.headers) && ix.headers[at]&^math.MaxUint32 == hash; at++ {
		id := ix.blocks[ix.headers[at]&math.MaxUint32]
		annotated, err := ix.annotatedIn(tx, id)
		if err != nil {
			return 0, err
		}
		if bare == 0 && len(annotated) > 0 {
			bare = digestOfMoves(entry.Body)
		}
		for _, slot := range annotated[bare] {
			if err := ix.readBodies(tx, id); err != nil {
				return 0, err
			}
			if slot >= len(ix.bodies) || !hasExport(ix.bodies[slot], entry.Digest) {
				continue
			}
			if there, err := stored.has(tx, id.GameID(slot)); there || err != nil {
				return id.GameID(slot), err
			}
		}
	}
	return 0, nil
}

func (ix *exportIndex) readBodies(tx store.LibraryTx, id store.BlockID) error {
	if id == ix.last {
		return nil
	}
	bodies, err := block.Load(tx, id, block.BodiesPart, block.ReadBodies)
	if err == nil {
		ix.last, ix.bodies = id, bodies
	}
	return err
}

func (ix *exportIndex) annotatedIn(tx store.LibraryTx, id store.BlockID) (map[block.Digest][]int, error) {
	if slots, known := ix.annotated[id]; known {
		return slots, nil
	}
	if err := ix.readBodies(tx, id); err != nil {
		return nil, err
	}
	slots := map[block.Digest][]int{}
	for slot, body := range ix.bodies {
		if bare := digestOfMoves(body); bare != 0 && bare != block.DigestOf(body) {
			slots[bare] = append(slots[bare], slot)
		}
	}
	ix.annotated[id] = slots
	return slots, nil
}

// digestOfMoves returns the digest that a game would have with its moves only, or 0 if it cannot be read.
func digestOfMoves(body []byte) block.Digest {
	tree, err := record.DecodeTree(body)
	if err != nil {
		return 0
	}
	return block.DigestOf(movesOnly(tree).Encode())
}

// hasExport reports whether a stored game, exported with any content, is read back with a digest.
func hasExport(body []byte, wanted block.Digest) bool {
	tree, err := record.DecodeTree(body)
	return err == nil && slices.ContainsFunc(settings.ExportContents(), func(content settings.ExportContent) bool {
		return block.DigestOf(readBack(ForReaders(tree, nil, content, nil)).Renumbered().Encode()) == wanted
	})
}
