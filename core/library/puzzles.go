package library

import (
	"context"
	"slices"

	"rookery/core/store"
)

// PuzzleSources lists where the added puzzles came from.
func (l *Library) PuzzleSources() ([]store.PuzzleSource, error) {
	return read(l, store.LibraryTx.PuzzleSources)
}

// ReadPuzzles runs a query for blocks of puzzles, which package puzzles can decode. It does nothing if there is no library yet.
func (l *Library) ReadPuzzles(query func(PuzzleReader) error) error {
	return l.file.Read(func(tx store.LibraryTx) error { return query(tx) })
}

// PuzzleReader is the part of a store.LibraryTx that reads puzzles.
type PuzzleReader interface {
	PuzzlesFrom(source string) ([]store.PuzzleDigest, error)
	PuzzlesIn(store.PuzzleBand, store.PuzzleThemes) ([]store.PuzzleDigest, error)
	Puzzles(store.PuzzleDigest) (store.PuzzleBlock, error)
}

// AddPuzzles stores blocks, all or none, and counts the puzzles in those that are new.
func (l *Library) AddPuzzles(blocks []store.PuzzleBlock) (int, error) {
	return addPuzzles(l.file, blocks)
}

// RemovePuzzles removes those of one source. The attempts at them stay.
func (l *Library) RemovePuzzles(source string) error {
	return l.file.WriteWithRetry(func(tx store.LibraryTx) error { return tx.RemovePuzzles(source) })
}

func addPuzzles(to *store.Library, blocks []store.PuzzleBlock) (added int, err error) {
	if len(blocks) == 0 {
		return 0, nil
	}
	err = to.WriteWithRetry(func(tx store.LibraryTx) error {
		added = 0
		for i := range blocks {
			if isNew, err := tx.AddPuzzles(&blocks[i]); err != nil {
				return err
			} else if isNew {
				added += blocks[i].Count
			}
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return added, nil
}

func (m *merger) mergePuzzles(ctx context.Context) error {
	const blocksPerCommit = 200
	sources, err := m.from.PuzzleSources()
	for _, source := range sources {
		digests, err := m.from.PuzzlesFrom(source.Name)
		if err != nil {
			return err
		}
		for group := range slices.Chunk(digests, blocksPerCommit) {
			blocks := make([]store.PuzzleBlock, len(group))
			for i, digest := range group {
				if blocks[i], err = m.from.Puzzles(digest); err != nil {
					return err
				}
			}
			added, err := addPuzzles(m.to, blocks)
			if m.merged.Puzzles += added; err != nil {
				return err
			} else if ctx.Err() != nil {
				return ctx.Err()
			}
		}
	}
	return err
}
