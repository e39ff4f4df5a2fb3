package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/text/width"
)

// progressLine rewrites one line of a terminal. It uses no escape codes, which
// an older Windows console would print.
type progressLine struct {
	to      io.Writer
	shown   bool
	drawn   time.Time
	columns int
}

func (s system) progressLine() *progressLine {
	return &progressLine{to: s.stderr, shown: s.errorsOnTerminal}
}

// draw shows a fraction from 0 to 1, and words that are no shorter than the last.
func (l *progressLine) draw(fraction float64, words string) {
	const pause = 100 * time.Millisecond
	if !l.shown || time.Since(l.drawn) < pause {
		return
	}
	words = fmt.Sprintf("%3d%% %s", int(100*fraction), words)
	l.drawn, l.columns = time.Now(), 0
	for _, r := range words {
		l.columns++
		if width.LookupRune(r).Kind() == width.EastAsianWide {
			l.columns++
		}
	}
	fmt.Fprint(l.to, "\r", words)
}

func (l *progressLine) erase() {
	if l.columns > 0 {
		fmt.Fprint(l.to, "\r", strings.Repeat(" ", l.columns), "\r")
	}
}

// longestName keeps a file's name from wrapping the line, which could then not be rewritten.
const longestName = 20
