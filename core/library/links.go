package library

import (
	"bytes"
	"iter"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// linkTags are where sites put a game's address.
var linkTags = []string{"Site", "Link", "ChapterURL"}

// linkIndex finds stored games by their addresses, whichever import brought them.
type linkIndex struct {
	games map[block.Digest]GameID
	// earlier has the other games of the few addresses that have several, up to mostPerAddress.
	earlier map[block.Digest][]GameID
	latest  store.BlockID
}

// linkDigest ignores the scheme, and reports false for a text that is no address.
func linkDigest(link []byte) (block.Digest, bool) {
	_, address, isLink := bytes.Cut(link, []byte("://"))
	if !isLink {
		return 0, false
	}
	return block.DigestOf(address), true
}

func (ix *linkIndex) unread(tx store.LibraryTx) ([]store.Block, error) {
	return tx.BlocksAfter(ix.latest)
}

// sync adds the blocks that have been written since it last looked.
func (ix *linkIndex) sync(tx store.LibraryTx) error {
	blocks, err := ix.unread(tx)
	for _, blk := range blocks {
		if err := ix.addBlock(tx, blk.ID); err != nil {
			return err
		}
	}
	return err
}

func (ix *linkIndex) addBlock(tx store.LibraryTx, id store.BlockID) error {
	bodies, err := block.Load(tx, id, block.BodiesPart, block.ReadBodies)
	if err != nil {
		return err
	}
	if ix.games == nil {
		ix.games, ix.earlier = map[block.Digest]GameID{}, map[block.Digest][]GameID{}
	}
	for slot, body := range bodies {
		for _, address := range linksOf(body) {
			if before := ix.games[address]; before != 0 && before != id.GameID(slot) && len(ix.earlier[address]) < mostPerAddress {
				ix.earlier[address] = slices.Insert(ix.earlier[address], 0, before)
			}
			ix.games[address] = id.GameID(slot)
		}
	}
	ix.latest = id
	return nil
}

// find returns the games with an address, latest first. Some may have been removed.
func (ix *linkIndex) find(address block.Digest) []GameID {
	if ix.games[address] == 0 {
		return nil
	}
	return append([]GameID{ix.games[address]}, ix.earlier[address]...)
}

// linksOf yields the addresses in an encoded game's tags, and their digests.
func linksOf(body []byte) iter.Seq2[[]byte, block.Digest] {
	return func(yield func([]byte, block.Digest) bool) {
		for name, value := range record.EncodedTags(body) {
			if !slices.Contains(linkTags, string(name)) {
				continue
			}
			if digest, isLink := linkDigest(value); isLink && !yield(value, digest) {
				return
			}
		}
	}
}
