package library

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
)

// storedGame is a game as a transaction will leave it.
type storedGame struct {
	block.Entry
	id   GameID
	tree *record.Tree
}

// mostUnpacked bounds the blocks that a transaction keeps in memory.
const mostUnpacked = 64

// stored reads those of the games that are still there.
func (w *blockWriter) stored(tx store.LibraryTx, ids []GameID, changes changeSet) (games []storedGame, err error) {
	for _, game := range ids {
		id, slot := game.Split()
		entries, known := w.unpacked[id]
		if !known {
			if entries, err = block.Unpack(tx, id); err != nil {
				return nil, err
			}
			if len(w.unpacked) == mostUnpacked {
				clear(w.unpacked)
			}
			w.unpacked[id] = entries
		}
		if slot >= len(entries) || entries[slot].Flags&block.Removed != 0 {
			continue
		}
		entry := entries[slot]
		if replace := changes.replaced[id][slot]; replace != nil {
			entry = replace(entry)
		}
		tree, err := record.DecodeTree(entry.Body)
		if err != nil {
			return nil, err
		}
		games = append(games, storedGame{entry, game, tree})
	}
	return games, nil
}

// update gives a game other content. It keeps its digest, so that the file or backup with the earlier form still adds nothing.
func (g *storedGame) update(tree *record.Tree, flags block.Flags, changes changeSet) {
	entry := new(block.Builder).Entry(tree)
	entry.Digest, entry.Flags = g.Digest, flags
	changes.replace(g.id, func(block.Entry) block.Entry { return entry })
}

// matchFile is match for a file's game. One with an address may be stored with more or fewer notes and tags.
func (w *blockWriter) matchFile(tx store.LibraryTx, entry *block.Entry, other versions, changes changeSet) (GameID, importAction, error) {
	if game, action, err := w.match(tx, entry, other, changes); err != nil || action != addGame {
		return game, action, err
	}
	ids, err := w.addresses.find(tx, entry, w.exports.blocks)
	if len(ids) == 0 {
		return 0, addGame, err
	}
	games, badStored := w.stored(tx, ids, changes)
	read, badRead := record.DecodeTree(entry.Body)
	if err := cmp.Or(badStored, badRead); err != nil {
		return 0, addGame, err
	}
	games = slices.DeleteFunc(games, func(game storedGame) bool { return !game.isSameGame(entry, read) })
	for _, game := range games {
		if game.hasNotesOf(read) && len(missingTags(game.tree.Tags, read.Tags)) == 0 {
			return game.id, skipDuplicate, nil
		}
	}
	for _, game := range games {
		if game.Flags&block.Edited != 0 || entry.Flags&block.Damaged != 0 {
			continue
		}
		fuller, flags, tags := game.tree, game.Flags, game.tree.Tags
		if !game.hasNotesOf(read) || len(entry.Line) > len(game.Line) {
			if !read.Contains(game.tree) || len(entry.Line) < len(game.Line) {
				continue
			}
			fuller, flags = read, entry.Flags
		}
		for _, tag := range missingTags(tags, read.Tags) {
			tags.Set(tag.Name, tag.Value)
		}
		fuller.Tags = tags
		game.update(fuller, flags, changes)
		return game.id, updateGame, nil
	}
	return 0, addGame, nil
}

// isSameGame does not go by the address, which may be a tournament's. The tags
// must agree, and so must the moves, as far as an unfinished game has them.
func (g *storedGame) isSameGame(entry *block.Entry, tree *record.Tree) bool {
	shorter, longer := &g.Entry, entry
	if len(shorter.Line) > len(longer.Line) {
		shorter, longer = longer, shorter
	}
	if !slices.Equal(shorter.Line, longer.Line[:len(shorter.Line)]) || len(shorter.Line) < len(longer.Line) && shorter.Result != record.Unfinished {
		return false
	}
	return !slices.ContainsFunc(tree.Tags, func(tag record.Tag) bool {
		ours := g.tree.Tags.Get(tag.Name)
		switch {
		case !isKnown(ours), !isKnown(tag.Value), strings.EqualFold(ours, tag.Value):
			return false
		case tag.Name == "Opening", tag.Name == "ECO":
			return false // Programs name the same moves differently.
		default:
			address, isLink := linkDigest([]byte(ours))
			theirs, _ := linkDigest([]byte(tag.Value))
			return !isLink || address != theirs
		}
	})
}

// hasNotesOf ignores the marks and sentences that an export makes from the game's own evaluations.
func (g *storedGame) hasNotesOf(tree *record.Tree) bool {
	if g.tree.Contains(tree) {
		return true
	}
	ours, given := review.SuppliedScores(g.tree)
	theirs, _ := review.SuppliedScores(tree)
	return given && slices.Equal(ours, theirs) && review.Strip(g.tree).Contains(review.Strip(review.WithoutImpliedMarks(tree)))
}

// isKnown reports false for PGN's ways of leaving a value out, such as ????.??.?? and *.
func isKnown(value string) bool { return strings.Trim(value, "?.*- ") != "" }

func missingTags(ours, theirs record.Tags) record.Tags {
	return slices.DeleteFunc(slices.Clone(theirs), func(tag record.Tag) bool { return !isKnown(tag.Value) || isKnown(ours.Get(tag.Name)) })
}

// matchSent is match for a game from a site, which may send it again with other tags or with evaluations.
func (w *blockWriter) matchSent(tx store.LibraryTx, entry *block.Entry, origin Origin, changes changeSet) (GameID, importAction, error) {
	address, isLink := linkDigest([]byte(origin.Link))
	if isLink && w.removed[address] {
		return 0, skipDuplicate, nil
	}
	game, action, err := w.match(tx, entry, versions{}, changes)
	if err != nil || !isLink || action == replaceGame || action == skipDuplicate && !origin.Revisable {
		return game, action, err
	}
	games, err := w.stored(tx, w.links.find(address), changes)
	if err != nil || len(games) == 0 {
		return game, action, err
	}
	sent, err := record.DecodeTree(entry.Body)
	if err != nil {
		return 0, addGame, err
	}
	if origin.Revisable {
		if chapter, revised, err := w.matchChapter(tx, entry, sent, games, changes); revised != addGame || err != nil {
			return chapter, revised, err
		}
		return game, action, nil
	}
	for _, stored := range games {
		if stored.tree.Contains(sent) {
			return stored.id, skipDuplicate, nil
		}
	}
	for _, stored := range games {
		if stored.Flags&block.Edited == 0 && sent.Contains(stored.tree) {
			stored.extend(sent, entry.Flags, changes)
			return stored.id, updateGame, nil
		}
	}
	return games[0].id, skipDuplicate, nil
}

// extend takes the moves and comments that a site has added. A finished game's tags stay.
func (g *storedGame) extend(sent *record.Tree, flags block.Flags, changes changeSet) {
	if g.Result != record.Unfinished {
		for _, tag := range g.tree.Tags {
			sent.Tags.Set(tag.Name, tag.Value)
		}
	}
	g.update(sent, flags, changes)
}

// matchChapter puts a chapter in the place of its stored version, unless that would lose something of the player's.
func (w *blockWriter) matchChapter(tx store.LibraryTx, entry *block.Entry, sent *record.Tree, games []storedGame, changes changeSet) (GameID, importAction, error) {
	for _, stored := range games {
		if bytes.Equal(stored.Body, entry.Body) || stored.Flags&block.Edited != 0 && stored.Digest == entry.Digest {
			return stored.id, skipDuplicate, nil
		}
	}
	for _, stored := range games {
		_, reviewed, badReview := tx.ReviewStamp(refOf(stored.id).key)
		imports, badImports := importsOf(tx, stored.id)
		if err := cmp.Or(badReview, badImports); err != nil {
			return 0, addGame, err
		}
		grown := sent.Contains(stored.tree)
		// A file may have brought notes that the site never had.
		fromFile := slices.ContainsFunc(imports, func(imp store.Import) bool { return !isFeed(imp) })
		switch {
		case stored.Flags&block.Edited != 0, reviewed && !slices.Equal(stored.Line, entry.Line):
		case fromFile && stored.tree.Contains(sent):
			return stored.id, skipDuplicate, nil
		case fromFile && grown:
			stored.extend(sent, entry.Flags, changes)
			return stored.id, updateGame, nil
		case grown:
			stored.update(sent, entry.Flags, changes)
			return stored.id, updateGame, nil
		case !fromFile:
			// It takes the new digest, as it no longer has all of the earlier form.
			changes.replace(stored.id, func(block.Entry) block.Entry { return *entry })
			return stored.id, updateGame, nil
		}
	}
	for _, stored := range games {
		if stored.Flags&block.Edited != 0 && stored.tree.Contains(sent) {
			return stored.id, skipDuplicate, nil
		}
	}
	return 0, addGame, nil
}
