package library

import (
	"bytes"
	"cmp"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// linkTags are where sites put a game's address.
var linkTags = []string{"Site", "Link", "ChapterURL"}

// linkIndex finds stored games by their addresses, whichever import brought them.
type linkIndex struct {
	games  map[block.Digest]GameID
	latest store.BlockID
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
		ix.games = map[block.Digest]GameID{}
	}
	for slot, body := range bodies {
		for name, value := range record.EncodedTags(body) {
			if !slices.Contains(linkTags, string(name)) {
				continue
			}
			if digest, isLink := linkDigest(value); isLink {
				ix.games[digest] = id.GameID(slot)
			}
		}
	}
	ix.latest = id
	return nil
}

// matchLink is match for a game from a site, which may send it again with other tags or with evaluations.
func (w *blockWriter) matchLink(tx store.LibraryTx, entry *block.Entry, origin Origin, changes changeSet) (GameID, importAction, error) {
	game, action, err := w.match(tx, entry, versions{}, changes)
	digest, isLink := linkDigest([]byte(origin.Link))
	if err != nil || action != addGame || !isLink || w.links.games[digest] == 0 {
		return game, action, err
	}
	game = w.links.games[digest]
	if there, err := w.index.has(tx, game); !there {
		return 0, addGame, err
	}
	body, badBody := bodyOf(tx, game)
	flags, badFlags := flagsOf(tx, game)
	stored, badStored := record.DecodeTree(body)
	sent, badSent := record.DecodeTree(entry.Body)
	switch err := cmp.Or(badBody, badFlags, badStored, badSent); {
	case err != nil:
		return 0, addGame, err
	case stored.Contains(sent):
		return game, skipDuplicate, nil
	case flags&block.Edited == 0 && sent.Contains(stored):
		changes.replace(game, func(old block.Entry) block.Entry { return updated(old, stored.Tags, sent, entry.Flags) })
		return game, updateGame, nil
	case origin.Revisable:
		return 0, addGame, nil
	default:
		return game, skipDuplicate, nil
	}
}

// updated returns a stored game with the moves and comments that a site has added. It
// keeps its digest, so that the file or backup with the earlier form still adds nothing.
func updated(old block.Entry, oldTags record.Tags, sent *record.Tree, flags block.Flags) block.Entry {
	if oldTags.Result() != record.Unfinished {
		for _, tag := range oldTags {
			sent.Tags.Set(tag.Name, tag.Value)
		}
	}
	entry := new(block.Builder).Entry(sent)
	entry.Digest, entry.Flags = old.Digest, flags
	return entry
}
