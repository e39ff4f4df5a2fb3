package library

import (
	"bytes"
	"time"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// saveTarget says where a study is stored: as a library game, or as a room's
// notes. An analysis board has neither until it is first saved.
type saveTarget struct {
	game GameID
	room store.Summary
	// stored is what was last read or written. It is compared to detect a change by another process.
	stored []byte
	// forked is set once such a change has sent the edits to a copy.
	forked bool
}

// saveStudy stores a tree and returns the new target, which is unchanged on
// failure. Any goroutine may call it, and it does not alter the tree.
func (l *Library) saveStudy(target saveTarget, tree *record.Tree) (saveTarget, error) {
	entry := new(block.Builder).Entry(tree.Clone())
	entry.Flags |= block.Edited
	var added GameID
	err := l.file.Write(func(tx store.LibraryTx) error {
		replaced, err := target.replace(tx, entry)
		if err == nil && !replaced {
			added, err = addAnalysis(tx, entry)
		}
		return err
	})
	if err != nil {
		return target, err
	}
	if added != 0 {
		target = saveTarget{game: added, forked: target.game != 0 || target.room.ID != ""}
	}
	target.stored = entry.Body
	return target, nil
}

// replace overwrites the stored game, and reports false if someone else has changed it.
func (s saveTarget) replace(tx store.LibraryTx, entry block.Entry) (bool, error) {
	if s.room.ID != "" {
		current, err := tx.RoomNotes(s.room.ID)
		if err != nil || !bytes.Equal(current, s.stored) {
			return false, err
		}
		return true, tx.SetRoomNotes(s.room.ID, entry.Body)
	}
	id, slot := s.game.Split()
	entries, err := block.Unpack(tx, id)
	if err != nil || slot >= len(entries) || !bytes.Equal(entries[slot].Body, s.stored) {
		return false, err
	}
	entries[slot] = asEditOf(entries[slot], entry)
	return true, rewriteBlock(tx, id, entries, slot)
}

func addAnalysis(tx store.LibraryTx, entry block.Entry) (GameID, error) {
	source, err := findOrAddImport(tx, store.Import{Added: time.Now()})
	if err != nil {
		return 0, err
	}
	id, err := addBlock(tx, source, []block.Entry{entry})
	return id.GameID(0), err
}
