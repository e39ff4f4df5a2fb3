package library

import (
	"cmp"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// mergeRest merges what is on no shelf: the rooms' notes and reviews, and the attempts.
func (m *merger) mergeRest() error {
	notes, err := allRoomNotes(m.from)
	if err != nil {
		return err
	}
	reviews, err := m.from.ReviewStamps()
	if err != nil {
		return err
	}
	attempts, err := m.from.Attempts()
	if err != nil || len(notes)+len(reviews)+len(attempts)+len(m.imports) == 0 {
		return err
	}
	return m.write(func(to store.Shelves) error {
		for game, tree := range notes {
			if err := m.mergeRoomNotes(to, m.roomHere(game), tree); err != nil {
				return err
			}
		}
		for key := range reviews {
			if key.Room == "" {
				continue
			}
			if err := m.mergeReview(to, key, store.ReviewKey{Room: m.roomHere(key.Room)}); err != nil {
				return err
			}
		}
		if err := m.mergeAttempts(to, attempts); err != nil {
			return err
		}
		return m.joinImports(to)
	})
}

func (m *merger) roomHere(theirs store.ID) store.ID { return cmp.Or(m.copies[theirs], theirs) }

// mergeRoomNotes puts notes that are apart from the room's own among the analysis boards.
func (m *merger) mergeRoomNotes(to store.Shelves, game store.ID, theirs []byte) error {
	ours, err := to.RoomNotes(game)
	if err != nil {
		return err
	}
	switch found := compareVersions(ours, theirs); {
	case ours == nil, found == theirsContains:
		m.merged.Notes++
		return to.SetRoomNotes(game, theirs)
	case found != apart:
		return nil
	}
	var tree record.Tree
	if err := tree.UnmarshalBinary(theirs); err != nil {
		return err
	}
	entry := new(block.Maker).Entry(&tree)
	entry.Flags = block.Edited
	if copied, _, err := m.index.find(to, entry.Digest); copied != 0 || err != nil {
		return err
	}
	m.merged.Notes++
	_, err = addAnalysis(to, entry)
	return err
}

func (m *merger) mergeReview(to store.Shelves, theirs, ours store.ReviewKey) error {
	theirStamp, _, err := m.from.ReviewStamp(theirs)
	if err != nil {
		return err
	}
	ourStamp, reviewed, err := to.ReviewStamp(ours)
	if err != nil || reviewed && !theirStamp.Done {
		return err
	}
	data, err := m.from.Review(theirs)
	if err != nil {
		return err
	}
	if reviewed && ourStamp.Done {
		ourData, err := to.Review(ours)
		if err != nil || ours.Room == "" || reviewedPlies(data) <= reviewedPlies(ourData) {
			return err
		}
	}
	m.merged.Reviews++
	return to.SetReview(ours, data, theirStamp.Done)
}

// reviewedPlies is 0 for a review that cannot be read.
func reviewedPlies(data []byte) record.Ply {
	if found, _ := readReview(data); found != nil {
		return found.Game.Len()
	}
	return 0
}

func (m *merger) mergeAttempts(to store.Shelves, theirs []store.Attempt) error {
	ours, err := to.Attempts()
	if err != nil {
		return err
	}
	known := make(map[store.Attempt]int, len(ours))
	for _, attempt := range ours {
		known[attempt]++
	}
	for _, attempt := range theirs {
		known[attempt]--
		if known[attempt] >= 0 {
			continue
		}
		m.merged.Attempts++
		if err := to.AddAttempt(attempt); err != nil {
			return err
		}
	}
	return nil
}

// joinImports lists a file once that was imported into both libraries.
func (m *merger) joinImports(to store.Shelves) error {
	for _, theirs := range m.imports {
		here, err := findOrAddImport(to, theirs)
		if err == nil {
			_, err = joinRepeated(to, here)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
