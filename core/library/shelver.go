package library

import (
	"slices"
	"strings"
	"time"

	"rookery/core/library/internal/block"
	"rookery/core/pgn"
	"rookery/core/store"
)

// batchesPerCommit trades the cost of a sync against what a crash loses, and
// against how long an edit waits for the file.
const batchesPerCommit = 12

// shelver stores one import's batches, without the duplicates.
type shelver struct {
	file     *store.Library
	name     string
	encoding pgn.Encoding
	report   Report

	waiting []*batch
	taken   int
	inFile  int // games before the next batch in its file

	index digestIndex
}

func (s *shelver) take(b *batch) error {
	s.taken += len(b.entries)
	s.waiting = append(s.waiting, b)
	if len(s.waiting) < batchesPerCommit {
		return nil
	}
	return s.commit(false)
}

func (s *shelver) finish() error {
	if s.taken == 0 {
		return nil
	}
	return s.commit(true)
}

func (s *shelver) commit(last bool) error {
	before, inFile := s.report, s.inFile
	err := s.index.write(s.file, func(to store.Shelves) error {
		s.report, s.inFile = before, inFile
		if err := s.ensureSource(to); err != nil {
			return err
		}
		changes := newChangeSet()
		for _, b := range s.waiting {
			if err := s.shelve(to, b, changes); err != nil {
				return err
			}
		}
		if err := changes.store(to); err != nil || !last {
			return err
		}
		source, err := joinRepeated(to, s.report.Source)
		s.report.Source = source
		if s.report.First == 0 {
			s.report.Source = 0 // It holds nothing, and is gone.
		}
		return err
	})
	if err != nil {
		s.report = before
	}
	s.waiting = nil
	return err
}

// ensureSource adds the import, and adds it again if it has been removed meanwhile.
func (s *shelver) ensureSource(to store.Shelves) error {
	imports, err := to.Imports()
	if err != nil || slices.ContainsFunc(imports, func(one store.Import) bool { return one.ID == s.report.Source }) {
		return err
	}
	source := store.Import{Name: s.name, Added: time.Now()}
	if s.encoding.Chosen() {
		source.Encoding = s.encoding.String()
	}
	s.report.Source, err = to.AddImport(source)
	return err
}

// shelve stores a batch's new games, and counts them all in the report.
func (s *shelver) shelve(to store.Shelves, b *batch, changes changeSet) error {
	if b.first {
		s.inFile = 0
	}
	fresh, faults := make([]block.Entry, 0, len(b.entries)), b.faults
	seen := make(map[block.Digest]bool, len(b.entries))
	firstIsFresh := false
	for i := range b.entries {
		entry := &b.entries[i]
		var game GameID
		fate := duplicate
		if !seen[entry.Digest] {
			var err error
			game, fate, err = s.match(to, entry, b.versions[i], changes)
			if err != nil {
				return err
			}
			seen[entry.Digest] = true
		}
		switch {
		case fate == added:
			firstIsFresh = firstIsFresh || s.report.First == 0
			fresh = append(fresh, *entry)
		case game != 0:
			changes.hold(game, s.report.Source)
			if s.report.First == 0 && !firstIsFresh {
				s.report.First = game
			}
		}
		s.count(entry, fate)
		for ; len(faults) > 0 && faults[0].Game == i+1; faults = faults[1:] {
			if fate != duplicate {
				s.note(faults[0])
			}
		}
	}
	s.inFile += len(b.entries)
	for some := range slices.Chunk(fresh, block.Capacity) {
		id, err := addShelf(to, s.report.Source, some)
		if err != nil {
			return err
		}
		s.index.addShelf(id, len(some), func(slot int) block.Digest { return some[slot].Digest })
		if s.report.First == 0 {
			s.report.First = gameID(id, 0)
		}
	}
	return nil
}

// fate is what an import does with one game.
type fate uint8

const (
	added fate = iota
	duplicate
	replacing
)

// match looks for a game in the library, as it is or in another form. A duplicate of a room has no ID.
func (s *shelver) match(from store.Shelves, entry *block.Entry, other versions, changes changeSet) (GameID, fate, error) {
	game, flags, err := s.index.find(from, entry.Digest)
	switch {
	case err != nil:
		return 0, added, err
	case game != 0 && flags&block.Partial != 0:
		changes.replace(game, func(block.Entry) block.Entry { return *entry })
		s.index.replaced(game, entry.Digest, entry.Flags)
		return game, replacing, nil
	case game != 0 || other.isRoom:
		return game, duplicate, nil
	case other.own != 0:
		if there, err := s.index.has(from, other.own); there || err != nil {
			return other.own, duplicate, err
		}
	}
	for i, misread := range slices.Concat(other.earlier, other.misread) {
		game, flags, err := s.index.find(from, misread.Digest)
		switch {
		case err != nil:
			return 0, added, err
		case game == 0:
			continue
		case i >= len(other.earlier) && !s.encoding.Chosen():
			return game, duplicate, nil // An assumption never replaces a choice.
		}
		changes.replace(game, func(stored block.Entry) block.Entry { return reread(stored, misread, *entry) })
		s.index.replaced(game, entry.Digest, flags&block.Edited|entry.Flags)
		return game, replacing, nil
	}
	return 0, added, nil
}

func (s *shelver) count(entry *block.Entry, fate fate) {
	if fate == duplicate {
		s.report.Duplicates++
		return
	}
	s.report.Imported++
	if fate == replacing {
		s.report.Replaced++
	}
	if entry.Flags&block.Damaged != 0 {
		s.report.Damaged++
	}
}

func (s *shelver) note(fault Fault) {
	if len(s.report.Faults) == mostFaults {
		s.report.Unlisted++
		return
	}
	fault.Game += s.inFile
	// These are cut from the whole piece of text, and would keep it in memory.
	fault.Players[0], fault.Players[1], fault.Text = strings.Clone(fault.Players[0]), strings.Clone(fault.Players[1]), strings.Clone(fault.Text)
	s.report.Faults = append(s.report.Faults, fault)
}
