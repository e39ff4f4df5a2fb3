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
	return store.Unpack(ctx, path, folder, mend)
}

// WriteArchive is store.WriteArchive for this library.
func (l *Library) WriteArchive(ctx context.Context, path string, rooms *store.Store, files store.TextFiles) error {
	return store.WriteArchive(ctx, path, rooms, l.file, files)
}

// Merged counts what Merge added.
type Merged struct {
	// Games were added, or made whole again. Notes are games and rooms that got edits.
	Games, Notes, Reviews, Attempts int
}

// Merge adds all that another library holds, and loses nothing of either. Of two
// edited versions of a game it keeps the one that contains the other, or else
// both. A review stays if it is finished. Merging again adds nothing.
// Copies maps the other's rooms to their identities here, where those differ.
func (l *Library) Merge(ctx context.Context, from *store.Library, copies map[store.ID]store.ID) (Merged, error) {
	m := &merger{to: l.file, copies: copies}
	var failure error
	err := from.Read(func(other store.Shelves) error {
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
	from   store.Shelves
	to     *store.Library
	copies map[store.ID]store.ID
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
	shelves, err := m.from.After(0)
	if err != nil {
		return err
	}
	if err := m.to.Read(m.readEdited); err != nil {
		return err
	}
	for some := range slices.Chunk(shelves, batchesPerCommit) {
		if err := ctx.Err(); err != nil {
			return err
		}
		err := m.write(func(to store.Shelves) error {
			for _, on := range some {
				if err := m.mergeShelf(to, on); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return m.mergeRest()
}

func (m *merger) write(change func(store.Shelves) error) error {
	before := m.merged
	err := m.index.write(m.to, func(to store.Shelves) error {
		m.merged = before
		return change(to)
	})
	if err != nil {
		m.merged = before
	}
	return err
}

func (m *merger) readEdited(here store.Shelves) error {
	games, err := here.OwnGames(0, math.MaxInt64)
	m.edited = map[block.Digest][]GameID{}
	for _, own := range games {
		if digest := block.Digest(own.Digest); block.Flags(own.Flags)&block.Edited != 0 {
			m.edited[digest] = append(m.edited[digest], GameID(own.Game))
		}
	}
	return err
}

// importHere returns this library's counterpart of one of the other's imports.
func (m *merger) importHere(to store.Shelves, theirs store.ImportID) (store.ImportID, error) {
	at := slices.IndexFunc(m.imports, func(one store.Import) bool { return one.ID == theirs })
	return findOrAddImport(to, m.imports[at])
}

func (m *merger) mergeShelf(to store.Shelves, on store.Shelf) error {
	entries, err := block.Unpack(m.from, on.ID)
	if err != nil {
		return err
	}
	changes, here := newChangeSet(), make([]GameID, len(entries))
	var fresh []block.Entry
	var freshSlots []int
	for slot, entry := range entries {
		if entry.Flags&block.Gone != 0 {
			continue
		}
		here[slot], err = m.match(to, entry, changes)
		if err != nil {
			return err
		}
		if here[slot] == 0 {
			fresh, freshSlots = append(fresh, entry), append(freshSlots, slot)
		}
	}
	if len(fresh) > 0 {
		id, err := m.addFresh(to, on.Import, fresh)
		if err != nil {
			return err
		}
		for i, slot := range freshSlots {
			here[slot] = gameID(id, i)
		}
	}
	if err := m.copyHolds(to, on.ID, here, changes); err != nil {
		return err
	}
	if err := changes.store(to); err != nil {
		return err
	}
	reviewed, err := reviewedOn(m.from, on.ID)
	for theirs := range reviewed {
		_, slot := theirs.place()
		if _, err := keepOwnCopy(to, here[slot]); err != nil {
			return err
		}
		if err := m.mergeReview(to, theirs.subject().key, here[slot].subject().key); err != nil {
			return err
		}
	}
	return err
}

// addFresh stores games as a shelf that no import holds yet.
func (m *merger) addFresh(to store.Shelves, theirs store.ImportID, fresh []block.Entry) (store.ShelfID, error) {
	source, err := m.importHere(to, theirs)
	if err != nil {
		return 0, err
	}
	id, err := addShelf(to, source, fresh)
	if err != nil {
		return 0, err
	}
	m.index.addShelf(id, len(fresh), func(slot int) block.Digest { return fresh[slot].Digest })
	for i := range fresh {
		m.merged.Games++
		if fresh[i].Flags&block.Edited != 0 {
			m.merged.Notes++
		}
	}
	return id, to.SetHold(store.Hold{Shelf: id, Import: source})
}

func (m *merger) copyHolds(to store.Shelves, theirs store.ShelfID, here []GameID, changes changeSet) error {
	holds, err := m.from.HoldsOn(theirs)
	for _, hold := range holds {
		source, err := m.importHere(to, hold.Import)
		if err != nil {
			return err
		}
		for slot, game := range here {
			if hold.Slots.Has(slot) {
				changes.hold(game, source)
			}
		}
	}
	return err
}

// match returns the game here that stands for one of the other's, or 0 if that must be added.
func (m *merger) match(here store.Shelves, theirs block.Entry, changes changeSet) (GameID, error) {
	take := func(game GameID, counter *int) {
		changes.replace(game, func(block.Entry) block.Entry { return theirs })
		m.index.replaced(game, theirs.Digest, theirs.Flags)
		*counter++
	}
	game, flags, err := m.index.find(here, theirs.Digest)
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
	game, relation, err := m.closestVersion(here, theirs)
	if relation == theirsContains {
		take(game, &m.merged.Notes)
	}
	return game, err
}

// relation is how two versions of a game compare. The closer come first.
type relation uint8

const (
	equal relation = iota
	oursContains
	theirsContains
	apart
)

func compareVersions(ours, theirs []byte) relation {
	var ourTree, theirTree record.Tree
	switch {
	case bytes.Equal(ours, theirs):
		return equal
	case ourTree.UnmarshalBinary(ours) != nil || theirTree.UnmarshalBinary(theirs) != nil:
		return apart
	case ourTree.Contains(&theirTree):
		return oursContains
	case theirTree.Contains(&ourTree):
		return theirsContains
	default:
		return apart
	}
}

// closestVersion returns 0 if every edited version here is apart from theirs.
func (m *merger) closestVersion(here store.Shelves, theirs block.Entry) (closest GameID, best relation, err error) {
	best = apart
	for _, game := range m.edited[theirs.Digest] {
		there, err := m.index.has(here, game)
		if err != nil {
			return 0, apart, err
		}
		own, err := here.OwnGames(store.ShelvedID(game), store.ShelvedID(game))
		if err != nil {
			return 0, apart, err
		}
		if !there || len(own) == 0 {
			continue
		}
		if found := compareVersions(own[0].Body, theirs.Body); found < best {
			closest, best = game, found
		}
	}
	return closest, best, nil
}
