package pgn

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
)

// Sample is a little of a file's text that is not Unicode, to choose an Encoding by.
type Sample struct {
	// Both hold the file's own bytes.
	names, others []string
	seen          int
}

const (
	sampleParts = 4
	// sampleSearch is how many stretches are looked through for names.
	sampleSearch = 2000
)

var errSampled = errors.New("the sample is complete")

// TakeSample reads a file until it has a sample, which is Empty if all its texts are
// Unicode. An error only ends the search, since an import will report it.
func TakeSample(ctx context.Context, file io.ReaderAt, size int64) Sample {
	var sample Sample
	_ = Unpack("", file, size, func(source Source) error { return sample.search(ctx, source.Text) })
	return sample
}

func (s *Sample) search(ctx context.Context, text io.Reader) error {
	splitter := NewSplitter(text, Western)
	if err := splitter.skipTitle(); err != nil {
		return err
	}
	for w := &splitter.window; w.text != "" && ctx.Err() == nil; w.need(1) {
		for _, r := range w.recoded {
			s.add(w.text[:r.start-w.offset], r.original, w.text[r.end-w.offset:])
			if len(s.names) == sampleParts || s.seen == sampleSearch {
				return errSampled
			}
		}
		w.advance(len(w.text))
	}
	return ctx.Err()
}

// add keeps the tag's value or the comment that a stretch of bytes is part of.
func (s *Sample) add(before, original, after string) {
	const contextBytes, maxBytes = 40, 200
	before, after = before[max(0, len(before)-contextBytes):], after[:min(len(after), maxBytes)]
	start := strings.LastIndexAny(before, "\"{;\n") + 1
	if start == 0 && len(before) == contextBytes {
		start = strings.IndexByte(before, ' ') + 1
	}
	if end := strings.IndexAny(after, "\"\n"); end >= 0 {
		after = after[:end]
	}
	part := before[start:] + original[:min(len(original), maxBytes)] + after
	parts := &s.others
	if strings.HasSuffix(before[:start], `[White "`) || strings.HasSuffix(before[:start], `[Black "`) {
		parts = &s.names
	}
	if len(*parts) < sampleParts && !slices.Contains(*parts, part) {
		*parts = append(*parts, part)
	}
	s.seen++
}

// Empty reports whether nothing was found that needs an Encoding.
func (s *Sample) Empty() bool { return s.seen == 0 }

// Read returns the players' names, then other tags and comments, as they read in an encoding.
func (s *Sample) Read(as Encoding) []string {
	parts := slices.Concat(s.names, s.others)
	d := newDecoder(as)
	decoded := d.decode(nil, []byte(strings.Join(parts[:min(len(parts), sampleParts)], "\n")), func(recoded) {})
	var read []string
	for part := range strings.Lines(string(decoded)) {
		part, _, _ = strings.Cut(part, "}")
		read = append(read, excerpt(part))
	}
	return read
}
