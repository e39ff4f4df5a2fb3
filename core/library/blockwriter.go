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

// blockWriter stores one import's batches, without the duplicates.
type blockWriter struct {
	file     *store.Library
	name     string
	encoding pgn.Encoding
	report   Report

	pending []*batch
	games   int
	inFile  int // games before the next batch in its file

	index     digestIndex
	exports   exportIndex
	addresses addressIndex
	// links is set for a Feed, and removed has the addresses of the games that the player has removed from it.
	links   *linkIndex
	removed map[block.Digest]bool
	// unpacked has some blocks as the present transaction found them.
	unpacked map[store.BlockID][]block.Entry
}

func (w *blockWriter) add(b *batch) error {
	w.games += len(b.entries)
	w.pending = append(w.pending, b)
	if len(w.pending) < batchesPerCommit {
		return nil
	}
	return w.commit(false)
}

func (w *blockWriter) finish() error {
	if w.games == 0 {
		return nil
	}
	return w.commit(true)
}

func (w *blockWriter) commit(last bool) error {
	before, inFile := w.report, w.inFile
	err := w.index.write(w.file, func(tx store.LibraryTx) error {
		w.report, w.inFile, w.unpacked = before, inFile, map[store.BlockID][]block.Entry{}
		if err := w.ensureSource(tx); err != nil {
			return err
		}
		if w.links != nil {
			if err := w.links.sync(tx); err != nil {
				return err
			}
		}
		changes := newChangeSet()
		for _, b := range w.pending {
			if err := w.writeBatch(tx, b, changes); err != nil {
				return err
			}
		}
		if err := changes.store(tx); err != nil || !last {
			return err
		}
		source, err := joinRepeated(tx, w.report.Source)
		w.report.Source = source
		if w.report.First.IsZero() {
			w.report.Source = 0 // There is nothing to show, and an empty import has been removed.
		}
		return err
	})
	if err != nil {
		w.report = before
	}
	w.pending = nil
	return err
}

// ensureSource adds the import, and adds it again if it has been removed meanwhile.
func (w *blockWriter) ensureSource(tx store.LibraryTx) error {
	imports, err := tx.Imports()
	if err != nil || slices.ContainsFunc(imports, func(imp store.Import) bool { return imp.ID == w.report.Source }) {
		return err
	}
	source := store.Import{Name: w.name, Added: time.Now()}
	if w.encoding.Chosen() {
		source.Encoding = w.encoding.String()
	}
	if w.links != nil {
		w.report.Source, err = findOrAddImport(tx, source)
	} else {
		w.report.Source, err = tx.AddImport(source)
	}
	return err
}

// writeBatch stores a batch's new games, and counts them all in the report.
func (w *blockWriter) writeBatch(tx store.LibraryTx, b *batch, changes changeSet) error {
	if b.first {
		w.inFile = 0
	}
	fresh, problems := make([]block.Entry, 0, len(b.entries)), b.problems
	seen := make(map[block.Digest]bool, len(b.entries))
	firstIsFresh := false
	for i := range b.entries {
		entry := &b.entries[i]
		var game GameID
		action := skipDuplicate
		if !seen[entry.Digest] {
			var err error
			if w.links != nil {
				game, action, err = w.matchSent(tx, entry, b.origins[i], changes)
			} else {
				game, action, err = w.matchFile(tx, entry, b.versions[i], changes)
			}
			if err != nil {
				return err
			}
			seen[entry.Digest] = true
		}
		overlap := w.links != nil && b.origins[i].Seen
		switch {
		case action == addGame:
			firstIsFresh = firstIsFresh || w.report.First.IsZero()
			fresh = append(fresh, *entry)
		case game != 0:
			changes.addToImport(game, w.report.Source)
			if w.report.First.IsZero() && !firstIsFresh && !overlap {
				w.report.First = refOf(game)
			}
		}
		w.count(entry, action, overlap)
		for ; len(problems) > 0 && problems[0].Game == i+1; problems = problems[1:] {
			if action != skipDuplicate {
				w.addProblem(problems[0])
			}
		}
	}
	w.inFile += len(b.entries)
	for group := range slices.Chunk(fresh, block.Capacity) {
		id, err := addBlock(tx, w.report.Source, group)
		if err != nil {
			return err
		}
		w.index.addBlock(id, len(group), func(slot int) block.Digest { return group[slot].Digest })
		if w.report.First.IsZero() {
			w.report.First = refOf(id.GameID(0))
		}
	}
	return nil
}

// importAction is what an import does with one game.
type importAction uint8

const (
	addGame importAction = iota
	skipDuplicate
	replaceGame
	updateGame
)

// match looks for a game in the library, as it is or in another form. A duplicate of a room has no ID.
func (w *blockWriter) match(tx store.LibraryTx, entry *block.Entry, other versions, changes changeSet) (GameID, importAction, error) {
	game, flags, err := w.index.find(tx, entry.Digest)
	switch {
	case err != nil:
		return 0, addGame, err
	case game != 0 && flags&block.Partial != 0:
		changes.replace(game, func(block.Entry) block.Entry { return *entry })
		w.index.replaced(game, entry.Digest, entry.Flags)
		return game, replaceGame, nil
	case game != 0 || other.isRoom:
		return game, skipDuplicate, nil
	case other.exportOf != 0:
		if there, err := w.index.has(tx, other.exportOf); there || err != nil {
			return other.exportOf, skipDuplicate, err
		}
	}
	for i, misread := range slices.Concat(other.earlier, other.misread) {
		game, flags, err := w.index.find(tx, misread.Digest)
		switch {
		case err != nil:
			return 0, addGame, err
		case game == 0:
			continue
		case i >= len(other.earlier) && !w.encoding.Chosen():
			return game, skipDuplicate, nil // An assumed encoding never overrides a chosen one.
		}
		changes.replace(game, func(stored block.Entry) block.Entry { return reread(stored, misread, *entry) })
		w.index.replaced(game, entry.Digest, flags&block.Edited|entry.Flags)
		return game, replaceGame, nil
	}
	if game, err := w.exports.find(tx, entry, &w.index); game != 0 || err != nil {
		return game, skipDuplicate, err
	}
	return 0, addGame, nil
}

func (w *blockWriter) count(entry *block.Entry, action importAction, overlap bool) {
	if action == updateGame {
		w.report.Updated++
	}
	if action == skipDuplicate || action == updateGame {
		if !overlap {
			w.report.Duplicates++
		}
		return
	}
	w.report.Imported++
	if action == replaceGame {
		w.report.Replaced++
	}
	if entry.Flags&block.Damaged != 0 {
		w.report.Damaged++
	}
}

func (w *blockWriter) addProblem(problem GameProblem) {
	if len(w.report.Problems) == maxProblems {
		w.report.Unlisted++
		return
	}
	problem.Game += w.inFile
	// These are substrings of the game's text, and would keep all of it in memory.
	problem.Names[0], problem.Names[1], problem.Text = strings.Clone(problem.Names[0]), strings.Clone(problem.Names[1]), strings.Clone(problem.Text)
	w.report.Problems = append(w.report.Problems, problem)
}
