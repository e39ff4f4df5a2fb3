package library

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"rookery/core/library/internal/block"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/store"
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

// Import adds the games of a PGN text or an archive. A game that is already in the library is not
// stored again, but becomes a member of this import too. The name must not be empty, and progress
// may be nil. If it ends early, the report covers the games that were stored.
func (l *Library) Import(ctx context.Context, name string, file io.ReaderAt, size int64, encoding pgn.Encoding, progress func(Progress)) (Report, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	known, err := l.knownVersions(encoding)
	if err != nil {
		return Report{}, err
	}
	counted := &countingReader{ReaderAt: file}
	cores := runtime.GOMAXPROCS(0)
	// Each batch goes to a parser, and in file order to the blockWriter.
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

	writer := blockWriter{file: l.file, name: name, encoding: encoding}
	var writeError error
	for b := range inOrder {
		<-b.parsed
		if writeError != nil || ctx.Err() != nil {
			continue
		}
		writer.report.AssumedWestern = writer.report.AssumedWestern || b.notUnicode && !encoding.Chosen()
		writeError = writer.add(b)
		if writeError != nil {
			cancel()
		} else if progress != nil {
			progress(Progress{min(counted.read.Load(), size), size, writer.games})
		}
	}
	workers.Wait()
	if writeError == nil {
		writeError = writer.finish()
	}
	if writeError != nil {
		return writer.report, writeError
	}
	if readError != nil {
		return writer.report, readError
	}
	return writer.report, ctx.Err()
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

// batch is one chunk of a text on its way into the library.
type batch struct {
	file    string
	first   bool // of its file
	chunk   pgn.Chunk
	parsed  chan struct{}
	entries []block.Entry
	// problems count their Game within the batch.
	problems   []GameProblem
	notUnicode bool
	// versions has, by index in entries, the games that the library may have in another form.
	versions map[int]versions
	// origins has one for each entry of a Feed.
	origins []Origin
}

func (b *batch) add(game *pgn.Parsed, entry block.Entry) {
	if game.Damaged() {
		entry.Flags = block.Damaged
	}
	b.entries = append(b.entries, entry)
	b.notUnicode = b.notUnicode || game.NotUnicode()
	for _, problem := range game.Problems {
		b.problems = append(b.problems, GameProblem{b.file, len(b.entries), [2]string{entry.Fields[block.White], entry.Fields[block.Black]}, problem})
	}
}

func split(ctx context.Context, source pgn.Source, encoding pgn.Encoding, toParse, inOrder chan<- *batch) error {
	splitter := pgn.NewSplitter(source.Text, encoding)
	for first := true; ctx.Err() == nil; first = false {
		chunk, err := splitter.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		b := &batch{file: source.Name, first: first, chunk: chunk, parsed: make(chan struct{}), versions: map[int]versions{}}
		toParse <- b
		inOrder <- b
	}
	return ctx.Err()
}

func parse(batches <-chan *batch, known *knownVersions) {
	var parser, rereader pgn.Parser
	var builder block.Builder
	usual := 0
	for b := range batches {
		b.entries = make([]block.Entry, 0, usual+usual/8)
		parser.Parse(b.chunk, func(game *pgn.Parsed) {
			entry := builder.Entry(game.Tree.Renumbered())
			if other, possible := known.of(game, &entry, &rereader); possible {
				b.versions[len(b.entries)] = other
			}
			b.add(game, entry)
		})
		usual = len(b.entries)
		close(b.parsed)
	}
}

// OpenFile opens a file that the player has named, and returns its size. It
// refuses anything but an ordinary file, since opening a pipe waits for ever.
func OpenFile(path string) (file *os.File, size int64, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, &NotAFileError{Path: path}
	}
	file, err = os.Open(path)
	return file, info.Size(), err
}

// maxProblems bounds a report's memory.
const maxProblems = 100_000

// Report is what an import did.
type Report struct {
	// Imported includes Damaged.
	Imported, Duplicates, Damaged int
	// Replaced counts the Imported that replaced a garbled or partly lost game.
	Replaced int
	// Updated counts the stored games that gained something, such as evaluations, and the revised chapters. None is Imported.
	Updated int
	// First is the file's first game, and Source the import that holds its
	// games. Both are zero if the file had none, or only the player's rooms.
	First  GameRef
	Source store.ImportID
	// Problems are those of the imported games, up to a limit; Unlisted counts the rest.
	Problems []GameProblem
	Unlisted int
	// AssumedWestern is set if some game was not Unicode, and no encoding was chosen.
	AssumedWestern bool
}

// AddCounts adds another import's counts of games to these.
func (r *Report) AddCounts(other *Report) {
	r.Imported += other.Imported
	r.Duplicates += other.Duplicates
	r.Replaced += other.Replaced
	r.Updated += other.Updated
	r.Damaged += other.Damaged
}

// GameProblem is one problem in one game.
type GameProblem struct {
	File string
	// Game counts from 1 within the file.
	Game  int
	Names record.Names
	pgn.Problem
}
