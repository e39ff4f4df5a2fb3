package pgn

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

const readBytes = 512 << 10

// window is the next part of a text, as UTF-8 with \n for every line end.
type window struct {
	text string
	line int   // the number of text's first line
	err  error // why there is no more than text, once that is so

	source       io.Reader
	started      bool
	raw, decoded []byte
	decoder      decoder
	// offset is where text begins in the whole decoded text, as recoded counts.
	offset  int64
	recoded []recoded
}

func newWindow(source io.Reader, as Encoding) window {
	return window{source: source, line: 1, decoder: newDecoder(as)}
}

// need reads until the window holds n bytes or all that there is.
func (w *window) need(n int) {
	if !w.started {
		w.source, w.started = fromUTF16(w.source), true
	}
	for len(w.text) < n && w.err == nil {
		w.read()
		whole := len(w.raw)
		if w.err == nil {
			whole -= unfinished(w.raw)
		}
		end := w.offset + int64(len(w.text))
		w.decoded = w.decoder.decode(w.decoded[:0], plainLineEnds(w.raw[:whole]), func(r recoded) {
			w.recoded = append(w.recoded, recoded{end + r.start, end + r.end, r.original})
		})
		w.text += string(w.decoded)
		w.raw = append(w.raw[:0], w.raw[whole:]...)
	}
}

// read fills raw, which grows by steps so that a small text needs little memory.
func (w *window) read() {
	for len(w.raw) < readBytes && w.err == nil {
		if len(w.raw) == cap(w.raw) {
			w.raw = slices.Grow(w.raw, max(4096, len(w.raw)))
		}
		var n int
		n, w.err = w.source.Read(w.raw[len(w.raw):min(cap(w.raw), readBytes)])
		w.raw = w.raw[:len(w.raw)+n]
	}
}

func (w *window) advance(n int) {
	w.line += strings.Count(w.text[:n], "\n")
	w.text, w.offset = w.text[n:], w.offset+int64(n)
	for len(w.recoded) > 0 && w.recoded[0].start < w.offset {
		w.recoded = w.recoded[1:]
	}
}

// original returns the bytes that text[:n] was decoded from, or "" if they were Unicode.
func (w *window) original(n int) string {
	if len(w.recoded) == 0 || w.recoded[0].start >= w.offset+int64(n) {
		return ""
	}
	var out strings.Builder
	at := 0
	for _, r := range w.recoded {
		start, end := int(r.start-w.offset), int(r.end-w.offset)
		if end > n {
			break
		}
		out.WriteString(w.text[at:start])
		out.WriteString(r.original)
		at = end
	}
	out.WriteString(w.text[at:n])
	return out.String()
}

// fromUTF16 decodes a text if it is UTF-16, which shows without a BOM too: every other byte of ASCII is zero.
func fromUTF16(source io.Reader) io.Reader {
	buffered := bufio.NewReader(source)
	head, err := buffered.Peek(4)
	var whole io.Reader = buffered
	if err != nil {
		whole = io.MultiReader(bytes.NewReader(head), failedReader{err})
	}
	zeros := func(a, b int) bool {
		return len(head) == 4 && head[a] == 0 && head[a+2] == 0 && head[b] != 0 && head[b+2] != 0
	}
	switch {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}), zeros(1, 0):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Reader(whole)
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}), zeros(0, 1):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().Reader(whole)
	default:
		return whole
	}
}

type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

// unfinished counts the last bytes whose meaning depends on those that follow:
// a line, or failing that a word or a character.
func unfinished(raw []byte) int {
	// The last byte is left out, since it may be the first half of CRLF.
	for _, edge := range []byte("\n\r ") {
		if at := bytes.LastIndexByte(raw[:len(raw)-1], edge); at >= 0 {
			return len(bytes.TrimPrefix(raw[at+1:], []byte{'\n'}))
		}
	}
	if raw[len(raw)-1] == '\r' {
		return 1
	}
	for n := 1; n < utf8.UTFMax; n++ {
		if tail := raw[len(raw)-n:]; utf8.RuneStart(tail[0]) && !utf8.FullRune(tail) {
			return n
		}
	}
	return 0
}

// plainLineEnds turns CRLF and CR into LF, in place.
func plainLineEnds(raw []byte) []byte {
	out := raw[:0]
	for {
		line, rest, found := bytes.Cut(raw, []byte{'\r'})
		out, raw = append(out, line...), rest
		if !found {
			return out
		}
		if len(rest) == 0 || rest[0] != '\n' {
			out = append(out, '\n')
		}
	}
}
