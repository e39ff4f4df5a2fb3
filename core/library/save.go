package library

import (
	"bytes"
	"time"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// studyPlace says where a study is stored: as game, or else with the notes of
// room. An analysis board has neither until it is first saved.
type studyPlace struct {
	game GameID
	room store.Summary
	// stored is what was last read or written, which shows a change by another copy of the program.
	stored []byte
	// forked is set once such a change has sent the edits to a copy.
	forked bool
}

// saveStudy stores a tree and returns its place, which is unchanged on failure.
// Any goroutine may call it, and it does not alter the tree.
func (l *Library) saveStudy(at studyPlace, tree *record.Tree) (studyPlace, error) {
	entry := new(block.Maker).Entry(tree.Clone())
	entry.Flags = block.Edited
	var added GameID
	err := l.file.Write(func(to store.Shelves) error {
		replaced, err := at.replace(to, entry)
		if err == nil && !replaced {
			added, err = addAnalysis(to, entry)
		}
		return err
	})
	if err != nil {
		return at, err
	}
	if added != 0 {
		at = studyPlace{game: added, forked: at.game != 0 || at.room.ID != ""}
	}
	at.stored = entry.Body
	return at, nil
}

// replace overwrites the stored game if that is still as this study knows it.
func (s studyPlace) replace(to store.Shelves, entry block.Entry) (bool, error) {
	if s.room.ID != "" {
		current, err := to.RoomNotes(s.room.ID)
		if err != nil || !bytes.Equal(current, s.stored) {
			return false, err
		}
		return true, to.SetRoomNotes(s.room.ID, entry.Body)
	}
	id, slot := s.game.place()
	entries, err := block.Unpack(to, id)
	if err != nil || slot >= len(entries) || !bytes.Equal(entries[slot].Body, s.stored) {
		return false, err
	}
	// With its first digest, importing the same file again still adds nothing.
	// A partial game gives that up, so that the file can still bring the whole one.
	if before := entries[slot]; before.Flags&block.Partial == 0 {
		entry.Digest, entry.Flags = before.Digest, entry.Flags|before.Flags
	}
	entries[slot] = entry
	return true, rewrite(to, id, entries, slot)
}

func addAnalysis(to store.Shelves, entry block.Entry) (GameID, error) {
	source, err := findOrAddImport(to, store.Import{Added: time.Now()})
	if err != nil {
		return 0, err
	}
	id, err := addShelf(to, source, []block.Entry{entry})
	return gameID(id, 0), err
}

func bodyOf(from store.Shelves, game GameID) ([]byte, error) {
	id, slot := game.place()
	bodies, err := block.Load(from, id, block.BodiesPart, block.ReadBodies)
	if slot < 0 || slot >= len(bodies) {
		return nil, err
	}
	return bodies[slot], err
}

func flagsOf(from store.Shelves, game GameID) (block.Flags, error) {
	id, slot := game.place()
	cards, err := block.Load(from, id, block.CardsPart, block.ReadCards)
	return flagsAt(cards, slot), err
}

// flagsAt takes nil for a shelf that is gone.
func flagsAt(cards *block.Cards, slot int) block.Flags {
	if cards == nil || slot < 0 || slot >= len(cards.Games) {
		return block.Gone
	}
	return cards.Games[slot].Flags
}
