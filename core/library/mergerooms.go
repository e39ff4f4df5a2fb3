package library

import (
	"cmp"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// mergeRoomsAndAttempts merges what is not in blocks: the rooms' notes, reviews
// and collections, the attempts and the spellings.
func (m *merger) mergeRoomsAndAttempts() error {
	notes, err := m.from.AllRoomNotes()
	if err != nil {
		return err
	}
	reviews, err := m.from.ReviewStamps()
	if err != nil {
		return err
	}
	collected, err := m.from.CollectedIn(0)
	if err != nil {
		return err
	}
	joined, err := m.from.Spellings()
	if err != nil {
		return err
	}
	attempts, err := m.from.Attempts()
	if err != nil || len(collected)+len(joined)+len(notes)+len(reviews)+len(attempts)+len(m.imports) == 0 {
		return err
	}
	return m.write(func(tx store.LibraryTx) error {
		for game, tree := range notes {
			if err := m.mergeRoomNotes(tx, m.localRoom(game), tree); err != nil {
				return err
			}
		}
		for key := range reviews {
			if key.Room == "" {
				continue
			}
			if err := m.mergeReview(tx, key, store.ReviewKey{Room: m.localRoom(key.Room)}); err != nil {
				return err
			}
		}
		added, err := mergeAttempts(tx, attempts)
		if m.merged.Attempts += added; err != nil {
			return err
		}
		if err := mergeCollected(tx, collected, func(theirs store.ReviewKey) GameRef { return RoomRef(m.localRoom(theirs.Room)) }); err != nil {
			return err
		}
		for _, spelling := range joined {
			if err := joinSpellings(tx, spelling.Person, spelling.Name); err != nil {
				return err
			}
		}
		return m.joinImports(tx)
	})
}

func (m *merger) localRoom(theirs store.ID) store.ID { return cmp.Or(m.forks[theirs], theirs) }

// mergeRoomNotes keeps whichever notes contain the other. If they
// have diverged, theirs become an analysis board.
func (m *merger) mergeRoomNotes(tx store.LibraryTx, game store.ID, theirs []byte) error {
	ours, err := tx.RoomNotes(game)
	if err != nil {
		return err
	}
	switch found := compareVersions(ours, theirs, givenDetails); {
	case ours == nil, found == theirsContains:
		m.merged.Notes++
		return tx.SetRoomNotes(game, theirs)
	case found != diverged:
		return nil
	}
	tree, err := record.DecodeTree(theirs)
	if err != nil {
		return err
	}
	entry := new(block.Builder).Entry(tree)
	entry.Flags |= block.Edited
	if copied, _, err := m.index.find(tx, entry.Digest); copied != 0 || err != nil {
		return err
	}
	m.merged.Notes++
	_, err = addAnalysis(tx, entry)
	return err
}

func (m *merger) mergeReview(tx store.LibraryTx, theirs, ours store.ReviewKey) error {
	theirStamp, _, err := m.from.ReviewStamp(theirs)
	if err != nil {
		return err
	}
	ourStamp, reviewed, err := tx.ReviewStamp(ours)
	if err != nil || reviewed && !theirStamp.Done {
		return err
	}
	data, err := m.from.Review(theirs)
	if err != nil {
		return err
	}
	if reviewed && ourStamp.Done {
		ourData, err := tx.Review(ours)
		if err != nil || ours.Room == "" || reviewedPlies(data) <= reviewedPlies(ourData) {
			return err
		}
	}
	m.merged.Reviews++
	return tx.SetReview(ours, data, theirStamp.Done)
}

// reviewedPlies is 0 for a review that cannot be read.
func reviewedPlies(data []byte) record.Ply {
	if found, _ := readReview(data); found != nil {
		return found.Game.Len()
	}
	return 0
}

// joinImports joins the imports of a file that was imported into both libraries.
func (m *merger) joinImports(tx store.LibraryTx) error {
	for _, theirs := range m.imports {
		here, err := findOrAddImport(tx, theirs)
		if err == nil {
			_, err = joinRepeated(tx, here)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
