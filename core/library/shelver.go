package library

import (
	"errors"
	"slices"
	"strings"

	"rookery/core/library/internal/shelf"
	"rookery/core/store"
)

// batchesPerCommit trades the cost of a sync against what a crash loses, and
// against how long an edit waits for the file.
const batchesPerCommit = 12

// shelver stores one import's batches, without the duplicates.
type shelver struct {
	file   *store.Library
	name   string
	report Report

	waiting []*batch
	taken   int
	inFile  int // games before the next batch in its file

	known digestSet
	// earlier marks what was known before this import stored anything.
	earlier digestMark
	// latest is the last shelf whose digests are known. Another copy of the program may add more.
	latest store.ShelfID
	first  shelf.Digest
}

func (s *shelver) take(b *batch) error {
	if s.taken == 0 && len(b.entries) > 0 {
		s.first = b.entries[0].Digest
	}
	s.taken += len(b.entries)
	if s.waiting = append(s.waiting, b); len(s.waiting) < batchesPerCommit {
		return nil
	}
	return s.commit()
}

func (s *shelver) commit() error {
	before := s.report
	err := s.file.Write(func(to store.Shelves) error {
		if err := eachDigests(to, s.latest, func(on store.Shelf, digests []shelf.Digest) bool {
			for _, digest := range digests {
				s.known.add(digest)
			}
			s.latest = on.ID
			return true
		}); err != nil {
			return err
		}
		if s.earlier == nil {
			s.earlier = s.known.mark()
		}
		imports, err := to.Imports()
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(imports, func(one store.Import) bool { return one.ID == s.report.Source }) {
			s.report.Source = 0 // It was removed meanwhile, so the rest make a new one.
		}
		for _, b := range s.waiting {
			if err := s.shelve(to, s.sift(b)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		s.report = before
	}
	s.waiting = nil
	return err
}

// eachDigests goes through the shelves after one until visit returns false. It
// passes over a damaged shelf, whose games can then be imported again.
func eachDigests(from store.Shelves, after store.ShelfID, visit func(store.Shelf, []shelf.Digest) bool) error {
	shelves, err := from.After(after)
	for _, on := range shelves {
		digests, err := shelf.Load(from, on.ID, shelf.DigestsPart, shelf.ReadDigests)
		if err != nil && !errors.Is(err, shelf.ErrDamaged) {
			return err
		}
		if !visit(on, digests) {
			break
		}
	}
	return err
}

// sift returns a batch's new games, and counts them all in the report.
func (s *shelver) sift(b *batch) []shelf.Entry {
	if b.first {
		s.inFile = 0
	}
	fresh, faults := b.entries[:0], b.faults
	for i, entry := range b.entries {
		isNew := s.known.add(entry.Digest)
		for ; len(faults) > 0 && faults[0].Game == i+1; faults = faults[1:] {
			if isNew {
				s.note(faults[0])
			}
		}
		if !isNew {
			s.report.Duplicates++
			if s.known.heldAt(s.earlier, entry.Digest) {
				s.report.Earlier++
			}
			continue
		}
		fresh = append(fresh, entry)
		s.report.Imported++
		if entry.Flags&shelf.Damaged != 0 {
			s.report.Damaged++
		}
	}
	s.inFile += len(b.entries)
	return fresh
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

func (s *shelver) shelve(to store.Shelves, entries []shelf.Entry) (err error) {
	for some := range slices.Chunk(entries, shelf.Capacity) {
		if s.report.Source == 0 {
			if s.report.Source, err = to.AddImport(s.name); err != nil {
				return err
			}
		}
		if s.latest, err = to.Add(s.report.Source, shelf.Pack(some)); err != nil {
			return err
		}
	}
	return nil
}

func (s *shelver) finish() error {
	if s.taken == 0 {
		return nil
	}
	if err := s.commit(); err != nil {
		return err
	}
	return s.file.Read(func(from store.Shelves) error {
		return eachDigests(from, 0, func(on store.Shelf, digests []shelf.Digest) bool {
			slot := slices.Index(digests, s.first)
			if slot >= 0 {
				s.report.First = gameID(on.ID, slot)
				if s.report.Source == 0 {
					s.report.Source = on.Import
				}
			}
			return slot < 0
		})
	})
}
