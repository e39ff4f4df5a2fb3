package library

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"rookery/core/library/internal/block"
	"rookery/core/pgn"
)

// Progress is how far an import has come.
type Progress struct {
	// Read and Size are bytes of the file.
	Read, Size int64
	Games      int
}

// NotAFileError refuses a folder, a pipe or a device.
type NotAFileError struct{ Path string }

func (e *NotAFileError) Error() string { return fmt.Sprintf("%s is not an ordinary file", e.Path) }

// ImportFile imports the file at a path, which it only reads.
func (l *Library) ImportFile(ctx context.Context, path string, encoding pgn.Encoding, progress func(Progress)) (Report, error) {
	file, size, err := OpenFile(path)
	if err != nil {
		return Report{}, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	return l.Import(ctx, filepath.Base(path), file, size, encoding, progress)
}

// Import adds the games of a PGN text or an archive, except those that the
// library holds already, which the import then holds as well. The name must not be empty, and progress may be nil.
// Whatever ends it early, the report covers the whole games that were stored.
func (l *Library) Import(ctx context.Context, name string, file io.ReaderAt, size int64, encoding pgn.Encoding, progress func(Progress)) (Report, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	known, err := l.knownVersions(encoding)
	if err != nil {
		return Report{}, err
	}
	counted := &countingReader{ReaderAt: file}
	cores := runtime.GOMAXPROCS(0)
	// Each batch goes to a parser, and in the file's order to the shelver.
	toParse, inOrder := make(chan *batch, 2*cores), make(chan *batch, 4*cores)

	var readError error
	var workers sync.WaitGroup
	workers.Go(func() {
		defer close(inOrder)
		defer close(toParse)
		readError = pgn.Unpack(name, counted, size, func(source pgn.Source) error { return split(ctx, source, encoding, toParse, inOrder) })
	})
	for range cores {
		workers.Go(func() { parse(toParse, known) })
	}

	s := shelver{file: l.file, name: name, encoding: encoding}
	var writeError error
	for b := range inOrder {
		<-b.parsed
		if writeError != nil || ctx.Err() != nil {
			continue
		}
		s.report.AssumedWestern = s.report.AssumedWestern || b.notUnicode && !encoding.Chosen()
		writeError = s.take(b)
		if writeError != nil {
			cancel()
		} else if progress != nil {
			progress(Progress{min(counted.read.Load(), size), size, s.taken})
		}
	}
	workers.Wait()
	if writeError == nil {
		writeError = s.finish()
	}
	if writeError != nil {
		return s.report, writeError
	}
	if readError != nil {
		return s.report, readError
	}
	return s.report, ctx.Err()
}

type countingReader struct {
	io.ReaderAt
	read atomic.Int64
}

func (c *countingReader) ReadAt(into []byte, at int64) (int, error) {
	n, err := c.ReaderAt.ReadAt(into, at)
	c.read.Add(int64(n))
	return n, err
}

// batch is one piece of a text on its way into the library.
type batch struct {
	file    string
	first   bool // of its file
	piece   pgn.Piece
	parsed  chan struct{}
	entries []block.Entry
	// faults number their games within the batch.
	faults     []Fault
	notUnicode bool
	// versions has, by their place in entries, the games that the library may hold in another form.
	versions map[int]versions
}

func split(ctx context.Context, source pgn.Source, encoding pgn.Encoding, toParse, inOrder chan<- *batch) error {
	splitter := pgn.NewSplitter(source.Text, encoding)
	for first := true; ctx.Err() == nil; first = false {
		piece, err := splitter.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		b := &batch{file: source.Name, first: first, piece: piece, parsed: make(chan struct{}), versions: map[int]versions{}}
		toParse <- b
		inOrder <- b
	}
	return ctx.Err()
}

func parse(batches <-chan *batch, known *knownVersions) {
	var parser, rereader pgn.Parser
	var maker block.Maker
	usual := 0
	for b := range batches {
		b.entries = make([]block.Entry, 0, usual+usual/8)
		parser.Parse(b.piece, func(game *pgn.Parsed) {
			entry := maker.Entry(game.Tree.Renumbered())
			if game.Damaged() {
				entry.Flags = block.Damaged
			}
			if other, possible := known.of(game, &entry, &rereader); possible {
				b.versions[len(b.entries)] = other
			}
			b.entries = append(b.entries, entry)
			b.notUnicode = b.notUnicode || game.NotUnicode()
			for _, problem := range game.Problems {
				b.faults = append(b.faults, Fault{b.file, len(b.entries), [2]string{entry.Words[block.White], entry.Words[block.Black]}, problem})
			}
		})
		usual = len(b.entries)
		close(b.parsed)
	}
}
