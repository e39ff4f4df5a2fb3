package importqueue

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/pgn"
	"rookery/ui/internal/text"
)

// Item is a file, a text or a site's games to open.
type Item struct {
	name, path, text string
	encoding         pgn.Encoding
	// fetch is set for games that come from a site.
	fetch *online.Request
}

// Files returns an item for each path.
func Files(paths ...string) []Item {
	items := make([]Item, len(paths))
	for i, path := range paths {
		items[i] = Item{name: filepath.Base(path), path: path}
	}
	return items
}

// Pasted returns an item for PGN or a FEN. The time in its name tells one paste from another.
func Pasted(content string) Item {
	return Item{name: text.Format("import.pasted", text.Args{"When": time.Now().Format(time.DateTime)}), text: content}
}

// sample is empty unless the item is a file whose encoding has yet to be chosen.
func (i Item) sample(ctx context.Context, progress func(library.Progress)) pgn.Sample {
	if i.path == "" || i.encoding.Chosen() {
		return pgn.Sample{}
	}
	file, size, err := library.OpenFile(i.path)
	if err != nil {
		return pgn.Sample{} // The import will say what is wrong.
	}
	defer func() { _ = file.Close() }() // It was only read.
	return pgn.TakeSample(ctx, &watchedFile{file, library.Progress{Size: size}, progress}, size)
}

// SampleOf returns a little of a file's text that is not Unicode, if it has any.
func SampleOf(ctx context.Context, path string) pgn.Sample {
	return Item{path: path}.sample(ctx, func(library.Progress) {})
}

// watchedFile shows how far a search has come, which in a large file takes a while.
type watchedFile struct {
	io.ReaderAt
	done     library.Progress
	progress func(library.Progress)
}

func (f *watchedFile) ReadAt(into []byte, at int64) (int, error) {
	n, err := f.ReaderAt.ReadAt(into, at)
	f.done.Read = min(f.done.Read+int64(n), f.done.Size)
	f.progress(f.done)
	return n, err
}

func (i Item) open(ctx context.Context, into *library.Library, progress func(library.Progress)) Result {
	result := Result{Name: i.name}
	switch short := i.short(); {
	case IsFEN(short):
		result.FEN = trimmed(short)
	case i.path != "":
		result.Report, result.Err = into.ImportFile(ctx, i.path, i.encoding, progress)
	default:
		result.Report, result.Err = into.Import(ctx, i.name, strings.NewReader(i.text), int64(len(i.text)), i.encoding, progress)
	}
	return result
}

const longestFEN = 200

// short returns the item's text, unless it is a file too long to be a FEN.
func (i Item) short() string {
	if info, err := os.Stat(i.path); err != nil || !info.Mode().IsRegular() || info.Size() > longestFEN {
		return i.text
	}
	content, _ := os.ReadFile(i.path) // The import will say what is wrong.
	return string(content)
}

func trimmed(content string) string { return strings.TrimSpace(strings.TrimPrefix(content, "\uFEFF")) }

// IsFEN reports whether a text is meant as a FEN, right or wrong.
func IsFEN(content string) bool {
	const fewestSlashes = 4 // PGN begins with none, or with a date's two
	content = trimmed(content)
	placement, _, _ := strings.Cut(content, " ")
	return len(content) <= longestFEN && !strings.ContainsAny(content, "\n[{:") && strings.Count(placement, "/") >= fewestSlashes
}
