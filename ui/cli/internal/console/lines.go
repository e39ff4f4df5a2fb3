package console

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
)

// longestLine is in bytes, with each run of spaces counted once. It bounds the
// memory that input with no line ends can take.
const longestLine = 1024

var errLineTooLong = errors.New("line too long")

// lineReader splits input into lines of words, however an editor or a shell saved it.
type lineReader struct {
	in       *bufio.Reader
	sniffed  bool
	afterCR  bool
	finished bool
}

func newLineReader(in io.Reader) *lineReader { return &lineReader{in: bufio.NewReader(in)} }

type typedLine struct {
	words []string
	err   error
}

// inBackground reads one line and no more, so the clock can run during the wait.
func (r *lineReader) inBackground() <-chan typedLine {
	typed := make(chan typedLine, 1)
	go func() {
		words, err := r.next()
		typed <- typedLine{words, err}
	}()
	return typed
}

// next returns the words of one line. After errLineTooLong it can be called again.
func (r *lineReader) next() ([]string, error) {
	if r.finished {
		return nil, io.EOF
	}
	var line strings.Builder
	for gap := false; ; {
		c, err := r.nextRune()
		// A terminal can be read past its end of input, so the end is remembered.
		r.finished = errors.Is(err, io.EOF)
		switch ended := r.finished || c == '\n'; {
		case err != nil && (!r.finished || line.Len() == 0):
			return nil, err
		case ended && line.Len() > longestLine:
			return nil, errLineTooLong
		case ended:
			return strings.Fields(line.String()), nil
		case unicode.IsSpace(c):
			gap = true
		case unicode.Is(unicode.Cf, c): // a BOM, or another mark that nobody can see
		case line.Len() <= longestLine:
			if gap {
				line.WriteByte(' ')
			}
			line.WriteRune(c)
			gap = false
		}
	}
}

// nextRune turns CR and CRLF into LF without waiting to see what follows a CR.
func (r *lineReader) nextRune() (rune, error) {
	if err := r.sniffUTF16(); err != nil {
		return 0, err
	}
	c, _, err := r.in.ReadRune()
	if err == nil && r.afterCR && c == '\n' {
		c, _, err = r.in.ReadRune()
	}
	r.afterCR = c == '\r'
	if r.afterCR {
		c = '\n'
	}
	return c, err
}

// sniffUTF16 is for Windows PowerShell's files. It looks at a second byte only
// when it must, or a first line that is blank would leave the player waiting.
func (r *lineReader) sniffUTF16() error {
	if r.sniffed {
		return nil
	}
	r.sniffed = true
	first, err := r.in.Peek(1)
	if err != nil || first[0] < 0xFE {
		return err
	}
	if mark, _ := r.in.Peek(2); string(mark) == "\xFF\xFE" || string(mark) == "\xFE\xFF" {
		decoder := textunicode.UTF16(textunicode.LittleEndian, textunicode.UseBOM).NewDecoder()
		r.in = bufio.NewReader(decoder.Reader(r.in))
	}
	return nil
}
