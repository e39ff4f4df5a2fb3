package puzzles

import (
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
)

const (
	// bandWidth is the range of ratings in one block. It is part of the stored form.
	bandWidth record.Rating = 50
	// blockSize keeps a block within one of the library's pages, and quick to read.
	blockSize = 400
	// blocksPerCommit bounds the memory of an import, and how long it holds the library.
	blocksPerCommit = 200
)

func bandOf(rating record.Rating) store.PuzzleBand { return store.PuzzleBand(rating / bandWidth) }

var themeBits = func() map[Theme]store.PuzzleThemes {
	bits := map[Theme]store.PuzzleThemes{}
	for at, theme := range searchable {
		bits[theme] = 1 << at
	}
	return bits
}()

// blockWriter sorts puzzles into blocks by rating, and stores those that are full.
type blockWriter struct {
	library *library.Library
	source  string
	open    map[store.PuzzleBand]*store.PuzzleBlock
	full    []store.PuzzleBlock
	// added and known count the puzzles that have been stored, and those that were there already.
	added, known int
}

func newBlockWriter(to *library.Library, source string) *blockWriter {
	return &blockWriter{library: to, source: source, open: map[store.PuzzleBand]*store.PuzzleBlock{}}
}

func (w *blockWriter) add(p *Puzzle) error {
	band := bandOf(p.Rating)
	if w.open[band] == nil {
		w.open[band] = &store.PuzzleBlock{Source: w.source, Band: band}
	}
	block := w.open[band]
	block.Data, block.Count = append(append(block.Data, p.row()...), '\n'), block.Count+1
	for _, theme := range p.Themes {
		block.Themes |= themeBits[theme]
	}
	if block.Count == blockSize {
		w.seal(band)
	}
	if len(w.full) < blocksPerCommit {
		return nil
	}
	return w.commit()
}

func (w *blockWriter) seal(band store.PuzzleBand) {
	block := *w.open[band]
	delete(w.open, band)
	digest := sha256.Sum256(block.Data)
	block.Digest, block.Data = store.PuzzleDigest(binary.LittleEndian.Uint64(digest[:])), encoder().EncodeAll(block.Data, nil)
	w.full = append(w.full, block)
}

// commit stores the full blocks. Reading the same file again gives the same ones, so an import that was stopped can be run again.
func (w *blockWriter) commit() error {
	added, err := w.library.AddPuzzles(w.full)
	if err != nil {
		return err
	}
	w.added, w.known = w.added+added, w.known-added
	for _, block := range w.full {
		w.known += block.Count
	}
	w.full = nil
	return nil
}

// flush stores all the rest too.
func (w *blockWriter) flush() error {
	for _, band := range slices.Sorted(maps.Keys(w.open)) {
		w.seal(band)
	}
	return w.commit()
}

func readBlock(from library.PuzzleReader, digest store.PuzzleDigest) (rows []row, err error) {
	block, err := from.Puzzles(digest)
	if err != nil {
		return nil, err
	}
	text, err := decoder().DecodeAll(block.Data, nil)
	for line := range strings.Lines(string(text)) {
		rows = append(rows, row(strings.TrimSuffix(line, "\n")))
	}
	return rows, err
}

// eachStored visits the puzzles of a source.
func eachStored(in *library.Library, source string, visit func(Identity)) error {
	return in.ReadPuzzles(func(added library.PuzzleReader) error {
		digests, err := added.PuzzlesFrom(source)
		for _, digest := range digests {
			rows, err := readBlock(added, digest)
			if err != nil {
				return err
			}
			for _, r := range rows {
				_, identity := r.summary()
				visit(identity)
			}
		}
		return err
	})
}
