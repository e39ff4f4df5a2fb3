package library

import (
	"bytes"
	"context"
	"math"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// Unpack is store.Unpack, for a file that may hold a library.
func Unpack(ctx context.Context, path, folder string) (*store.Unpacked, error) {
	return store.Unpack(ctx, path, folder, repair)
}

// WriteArchive is store.WriteArchive for this library.
func (l *Library) WriteArchive(ctx context.Context, path string, rooms *store.Store, files store.TextFiles) error {
	return store.WriteArchive(ctx, path, rooms, l.file, files)
}

// Merged counts what Merge added.
type Merged struct {
	// Games were added or repaired. Notes counts the games and rooms that received edits.
	Games, Notes, Reviews, Attempts, Puzzles int
}

// Merge adds everything in another library, and loses nothing of either. Of two edited versions of a game
// it keeps the one that contains the other, or else both. A finished review is kept. Merging again adds
// nothing. Forks maps the other's room IDs to their IDs here, where those differ.
func (l *Library) Merge(ctx context.Context, from *store.Library, forks map[store.ID]store.ID) (Merged, error) {
	m := &merger{to: l.file, forks: forks}
	var failure error
	err := from.Read(func(other store.LibraryTx) error {
		m.from = other
		failure = m.run(ctx)
		return nil
	})
	if failure != nil {
		return m.merged, failure
	}
	return m.merged, err
}

type merger struct {
	from   store.LibraryTx
	to     *store.Library
	forks  map[store.ID]store.ID
	merged Merged

	index   digestIndex
	imports []store.Import
	// edited holds the games here that were edited before the merge, by their first digest.
	edited map[block.Digest][]GameID
}

func (m *merger) run(ctx context.Context) (err error) {
	m.imports, err = m.from.Imports()
	if err != nil {
		return err
	}
	blocks, err := m.from.BlocksAfter(0)
	if err != nil {
		return err
	}
	if err := m.to.Read(m.readEdited); err != nil {
		return err
	}
	for group := range slices.Chunk(blocks, batchesPerCommit) {
		if err := ctx.Err(); err != nil {
			return err
		}
		err := m.write(func(tx store.LibraryTx) error {
			for _, blk := range group {
				if err := m.mergeBlock(tx, blk); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	if err := m.mergePuzzles(ctx); err != nil {
		return err
	}
	return m.mergeRoomsAndAttempts()
}

func (m *merger) write(change func(store.LibraryTx) error) error {
	before := m.merged
	err := m.index.write(m.to, func(tx store.LibraryTx) error {
		m.merged = before
		return change(tx)
	})
	if err != nil {
		m.merged = before
	}
	return err
}

func (m *merger) readEdited(tx store.LibraryTx) error {
	games, err := tx.AnnotatedGames(0, math.MaxInt64)
	m.edited = map[block.Digest][]GameID{}
	for _, annotated := range games {
		if digest := block.Digest(annotated.Digest); block.Flags(annotated.Flags)&block.Edited != 0 {
			m.edited[digest] = append(m.edited[digest], annotated.Game)
		}
	}
	return err
}

// localImport returns this library's counterpart of one of the other's imports.
func (m *merger) localImport(tx store.LibraryTx, theirs store.ImportID) (store.ImportID, error) {
	at := slices.IndexFunc(m.imports, func(imp store.Import) bool { return imp.ID == theirs })
	return findOrAddImport(tx, m.imports[at])
}

func (m *merger) mergeBlock(tx store.LibraryTx, blk store.Block) error {
	entries, err := block.Unpack(m.from, blk.ID)
	if err != nil {
		return err
	}
	changes, here := newChangeSet(), make([]GameID, len(entries))
	var fresh []block.Entry
	var freshSlots []int
	for slot, entry := range entries {
		if entry.Flags&block.Removed != 0 {
			continue
		}
		here[slot], err = m.match(tx, entry, changes)
		if err != nil {
			return err
		}
		if here[slot] == 0 {
			fresh, freshSlots = append(fresh, entry), append(freshSlots, slot)
		}
	}
	if len(fresh) > 0 {
		id, err := m.addNewGames(tx, blk.Import, fresh)
		if err != nil {
			return err
		}
		for i, slot := range freshSlots {
			here[slot] = id.GameID(i)
		}
	}
	if err := m.copyMemberships(tx, blk.ID, here, changes); err != nil {
		return err
	}
	if err := changes.store(tx); err != nil {
		return err
	}
	collected, err := m.from.CollectedIn(blk.ID)
	if err != nil {
		return err
	}
	if err := mergeCollected(tx, collected, func(theirs store.ReviewKey) GameRef {
		_, slot := theirs.Game.Split()
		return refOf(here[slot])
	}); err != nil {
		return err
	}
	reviewed, err := m.from.ReviewedIn(blk.ID)
	for theirs := range reviewed {
		_, slot := theirs.Split()
		if _, err := ensureAnnotated(tx, here[slot]); err != nil {
			return err
		}
		if err := m.mergeReview(tx, refOf(theirs).key, refOf(here[slot]).key); err != nil {
			return err
		}
	}
	return err
}

// addNewGames stores games as a new block with no memberships yet.
func (m *merger) addNewGames(tx store.LibraryTx, theirs store.ImportID, fresh []block.Entry) (store.BlockID, error) {
	source, err := m.localImport(tx, theirs)
	if err != nil {
		return 0, err
	}
	id, err := addBlock(tx, source, fresh)
	if err != nil {
		return 0, err
	}
	m.index.addBlock(id, len(fresh), func(slot int) block.Digest { return fresh[slot].Digest })
	for i := range fresh {
		m.merged.Games++
		if fresh[i].Flags&block.Edited != 0 {
			m.merged.Notes++
		}
	}
	return id, tx.SetMembership(store.Membership{Block: id, Import: source})
}

func (m *merger) copyMemberships(tx store.LibraryTx, theirs store.BlockID, here []GameID, changes changeSet) error {
	memberships, err := m.from.MembershipsIn(theirs)
	for _, member := range memberships {
		source, err := m.localImport(tx, member.Import)
		if err != nil {
			return err
		}
		for slot, game := range here {
			if member.Slots.Has(slot) {
				changes.addToImport(game, source)
			}
		}
	}
	return err
}

// match returns the local game that corresponds to one of the other library's, or 0 if it must be added.
func (m *merger) match(tx store.LibraryTx, theirs block.Entry, changes changeSet) (GameID, error) {
	take := func(game GameID, counter *int) {
		changes.replace(game, func(block.Entry) block.Entry { return theirs })
		m.index.replaced(game, theirs.Digest, theirs.Flags)
		*counter++
	}
	game, flags, err := m.index.find(tx, theirs.Digest)
	switch {
	case err != nil || game == 0:
		return 0, err
	case theirs.Flags&block.Edited == 0:
		if flags&block.Partial != 0 && theirs.Flags&block.Partial == 0 {
			take(game, &m.merged.Games)
		}
		return game, nil
	case flags&block.Edited == 0:
		take(game, &m.merged.Notes)
		return game, nil
	}
	game, relation, err := m.closestVersion(tx, theirs)
	if relation == theirsContains {
		take(game, &m.merged.Notes)
	}
	return game, err
}

// relation is how two versions of a game compare. Lower values are closer.
type relation uint8

const (
	equal relation = iota
	oursContains
	theirsContains
	diverged
)

// compareVersions compares the moves, the notes, and the details that detailsOf picks.
func compareVersions(ours, theirs []byte, detailsOf func(record.Tags) Details) relation {
	var ourTree, theirTree record.Tree
	contains := func(a, b *record.Tree) bool { return a.Contains(b) && detailsOf(a.Tags).includes(detailsOf(b.Tags)) }
	switch {
	case bytes.Equal(ours, theirs):
		return equal
	case ourTree.UnmarshalBinary(ours) != nil || theirTree.UnmarshalBinary(theirs) != nil:
		return diverged
	case contains(&ourTree, &theirTree):
		return oursContains
	case contains(&theirTree, &ourTree):
		return theirsContains
	default:
		return diverged
	}
}

// closestVersion returns 0 if every local edited version has diverged from theirs.
func (m *merger) closestVersion(tx store.LibraryTx, theirs block.Entry) (closest GameID, best relation, err error) {
	best = diverged
	for _, game := range m.edited[theirs.Digest] {
		there, err := m.index.has(tx, game)
		if err != nil {
			return 0, diverged, err
		}
		annotated, err := tx.AnnotatedGames(game, game)
		if err != nil {
			return 0, diverged, err
		}
		if !there || len(annotated) == 0 {
			continue
		}
		if found := compareVersions(annotated[0].Body, theirs.Body, DetailsOf); found < best {
			closest, best = game, found
		}
	}
	return closest, best, nil
}
