package library

import (
	"bytes"
	"slices"

	"rookery/core/library/internal/shelf"
	"rookery/core/store"
)

// Save stores the game. Edits call it, so it is needed only to try again after a SaveError.
func (s *Study) Save() {
	entry := new(shelf.Maker).Entry(s.tree)
	entry.Flags = shelf.Edited
	var added GameID
	s.saveError = s.library.file.Write(func(to store.Shelves) error {
		replaced, err := s.replace(to, entry)
		if err == nil && !replaced {
			added, err = addAnalysis(to, entry)
		}
		return err
	})
	if s.saveError != nil {
		return
	}
	if s.stored = entry.Body; added != 0 {
		s.forked = s.forked || s.game != 0 || s.room.ID != ""
		s.game, s.room = added, store.Summary{}
	}
}

// replace overwrites the stored game if that is still as this study knows it.
func (s *Study) replace(to store.Shelves, entry shelf.Entry) (bool, error) {
	if s.room.ID != "" {
		current, err := to.RoomNotes(s.room.ID)
		if err != nil || !bytes.Equal(current, s.stored) {
			return false, err
		}
		return true, to.SetRoomNotes(s.room.ID, entry.Body)
	}
	id, slot := s.game.place()
	entries, err := shelf.Unpack(to, id)
	if err != nil || slot >= len(entries) || !bytes.Equal(entries[slot].Body, s.stored) {
		return false, err
	}
	// With its first digest, importing the same file again still adds nothing.
	entry.Digest, entry.Flags = entries[slot].Digest, entry.Flags|entries[slot].Flags
	entries[slot] = entry
	return true, to.Replace(id, shelf.Pack(entries))
}

func addAnalysis(to store.Shelves, entry shelf.Entry) (GameID, error) {
	imports, err := to.Imports()
	if err != nil {
		return 0, err
	}
	var source store.ImportID
	if i := slices.IndexFunc(imports, func(one store.Import) bool { return one.Name == "" }); i >= 0 {
		source = imports[i].ID
	} else if source, err = to.AddImport(""); err != nil {
		return 0, err
	}
	id, err := to.Add(source, shelf.Pack([]shelf.Entry{entry}))
	return gameID(id, 0), err
}

func bodyOf(from store.Shelves, game GameID) ([]byte, error) {
	id, slot := game.place()
	bodies, err := shelf.Load(from, id, shelf.BodiesPart, shelf.ReadBodies)
	if slot < 0 || slot >= len(bodies) {
		return nil, err
	}
	return bodies[slot], err
}

func flagsOf(from store.Shelves, game GameID) (shelf.Flags, error) {
	id, slot := game.place()
	cards, err := shelf.Load(from, id, shelf.CardsPart, shelf.ReadCards)
	return flagsAt(cards, slot), err
}

// flagsAt takes nil for a shelf that is gone.
func flagsAt(cards *shelf.Cards, slot int) shelf.Flags {
	if cards == nil || slot < 0 || slot >= len(cards.Games) {
		return shelf.Gone
	}
	return cards.Games[slot].Flags
}
