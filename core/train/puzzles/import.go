package puzzles

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"io"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/store"
)

// ErrNoPuzzles refuses a file in which no line is a puzzle.
var ErrNoPuzzles = errors.New("it has no puzzles in Lichess's CSV form, EPD or PGN")

// Report is what an import or a search of games did. With an error it covers what was stored before that.
type Report struct {
	// Added counts the new puzzles, Known those that were there already, and Skipped the lines that are none.
	Added, Known, Skipped int
	// Problems has the first few of those lines.
	Problems []*RowError
}

var puzzleFileName = regexp.MustCompile(`(?i)\.(csv|epd)(\.(zst|gz|zip))?$`)

// IsPuzzleFile reports whether a file's name says that it holds puzzles and no games.
func IsPuzzleFile(path string) bool { return puzzleFileName.MatchString(path) }

// Import adds the puzzles of a file, which may be packed, under its name. Progress counts puzzles for games.
func Import(ctx context.Context, to *library.Library, path string, progress func(library.Progress)) (Report, error) {
	file, size, err := library.OpenFile(path)
	if err != nil {
		return Report{}, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	i := importer{writer: newBlockWriter(to, filepath.Base(path)), file: file, done: library.Progress{Size: size}, progress: progress}
	if err := i.readStored(to); err != nil {
		return Report{}, err
	}
	err = pgn.Unpack(path, &i, size, func(source pgn.Source) error { return i.read(ctx, source.Text) })
	if err == nil {
		err = i.writer.flush()
	} else {
		err = cmp.Or(i.writer.commit(), err)
	}
	if i.report.Added, i.report.Known = i.writer.added, i.writer.known; err == nil && i.done.Games == 0 {
		err = ErrNoPuzzles
	}
	return i.report, err
}

type importer struct {
	writer    *blockWriter
	describer Describer
	file      io.ReaderAt
	done      library.Progress
	progress  func(library.Progress)
	report    Report
	// stored has the hashes of puzzles that need not be added again.
	stored map[uint64]bool
}

var hashSeed = maphash.MakeSeed()

// readStored takes the smallest sources, as far as memory is bounded. A larger one is known only by its whole blocks.
func (i *importer) readStored(in *library.Library) error {
	room := 600_000
	sources, err := in.PuzzleSources()
	slices.SortFunc(sources, func(a, b store.PuzzleSource) int { return a.Count - b.Count })
	i.stored = map[uint64]bool{}
	for _, source := range sources {
		if room -= source.Count; room >= 0 && err == nil {
			err = eachStored(in, source.Name, func(puzzle Identity) { i.stored[maphash.Comparable(hashSeed, puzzle)] = true })
		}
	}
	return err
}

// ReadAt keeps count of how much has been read.
func (i *importer) ReadAt(into []byte, at int64) (int, error) {
	n, err := i.file.ReadAt(into, at)
	i.done.Read = min(i.done.Read+int64(n), i.done.Size)
	return n, err
}

func (i *importer) read(ctx context.Context, text io.Reader) error {
	const listed, progressStep = 10, 100
	for puzzle, err := range puzzlesIn(text) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if bad, isRow := errors.AsType[*RowError](err); isRow {
			if i.report.Skipped++; i.report.Skipped <= listed {
				i.report.Problems = append(i.report.Problems, bad)
			}
			continue
		} else if err != nil {
			return err
		}
		if puzzle.ID == "" || puzzle.Rating == 0 || len(puzzle.Themes) == 0 {
			described := puzzle
			i.describer.Describe(&described)
			puzzle.ID, puzzle.Rating = cmp.Or(puzzle.ID, described.ID), cmp.Or(puzzle.Rating, described.Rating)
			if len(puzzle.Themes) == 0 {
				puzzle.Themes = described.Themes
			}
		}
		if len(i.stored) > 0 && i.stored[maphash.Comparable(hashSeed, puzzle.identity())] {
			i.writer.known++
		} else if err := i.writer.add(&puzzle); err != nil {
			return err
		}
		if i.done.Games++; i.done.Games%progressStep == 0 {
			i.progress(i.done)
		}
	}
	return nil
}

var (
	beginsAsPGN = regexp.MustCompile(`(?m)^\s*(\[\s*\w+\s+"|\d+\s*\.)`)
	beginsAsEPD = regexp.MustCompile(`(?m)^\s*(\w+/){7}\w+\s+[wb]\s[^,]*$`)
)

// puzzlesIn tells the three forms by how a text begins. A spreadsheet may have saved the CSV with semicolons or tabs.
func puzzlesIn(raw io.Reader) iter.Seq2[Puzzle, error] {
	const sample = 4096
	text := bufio.NewReaderSize(transform.NewReader(raw, unicode.BOMOverride(encoding.Nop.NewDecoder())), sample)
	head, _ := text.Peek(sample)                                                   // An error comes again when the text is read.
	if bytes.Contains(head, []byte("\r")) && !bytes.Contains(head, []byte("\n")) { // Spreadsheets on a Mac end lines so.
		toNewline := runes.Map(func(r rune) rune {
			if r == '\r' {
				return '\n'
			}
			return r
		})
		return puzzlesIn(transform.NewReader(text, toNewline))
	}
	switch {
	case beginsAsPGN.Match(head):
		return readPGN(text)
	case beginsAsEPD.Match(epdQuoted.ReplaceAll(head, nil)):
		return readEPD(text)
	}
	count := func(separator rune) int { return strings.Count(string(head), string(separator)) }
	return ReadCSV(text, slices.MaxFunc([]rune(",;\t"), func(a, b rune) int { return count(a) - count(b) }))
}
