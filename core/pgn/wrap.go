package pgn

import (
	"strings"

	"rookery/core/record"
)

const maxLineBytes = 79

// lineWrapper fills lines of movetext.
type lineWrapper struct {
	text      []byte
	lineStart int
	// gap is the last space at which a line may be broken, if it is past lineStart.
	gap int
	// opened is set after a bracket or a number which the next word touches.
	opened bool
}

func (w *lineWrapper) word(word string) {
	if len(w.text) > w.lineStart && !w.opened {
		w.gap = len(w.text)
		w.text = append(w.text, ' ')
	}
	w.attach(word)
}

// attach adds text to the last word, and moves that to a new line if it no longer fits.
func (w *lineWrapper) attach(text string) {
	w.text, w.opened = append(w.text, text...), false
	if len(w.text)-w.lineStart > maxLineBytes && w.gap > w.lineStart {
		w.text[w.gap], w.lineStart = '\n', w.gap+1
	}
}

func (w *lineWrapper) open() {
	w.word("(")
	w.opened = true
}

func (w *lineWrapper) close() { w.attach(")") }

// comment writes comments as one, and reports whether there was any.
func (w *lineWrapper) comment(parts ...record.Comment) bool {
	var text []byte
	for _, part := range parts {
		text = appendProse(text, wordGap, string(part), 0, everyBreak)
	}
	if len(text) > 0 {
		w.braceComment(escapeBraces(string(text)))
	}
	return len(text) > 0
}

// braceComment keeps each command on one line, and begins no line with what a
// reader could take for a tag or an escape. It wraps only where reading will
// join the lines again.
func (w *lineWrapper) braceComment(text string) {
	w.word("{")
	inCommand, inList := false, false
	for text != "" {
		rest := strings.TrimLeft(text, " \n")
		word := rest
		if end := strings.IndexAny(rest, " \n"); end >= 0 {
			word = rest[:end]
		}
		gap := text[:len(text)-len(rest)]
		text = rest[len(word):]
		command := strings.HasPrefix(word, "[%")
		switch {
		case gap != wordGap:
			w.breakLine(gap, rest, inList)
			w.attach(word)
			inCommand, inList = false, startsItem(rest)
		case !command && (inCommand || word[0] == '[' || word[0] == '%'), !command && w.readsAsBreak(rest, inList):
			w.attach(" ")
			w.attach(word)
		default:
			w.word(word)
		}
		inCommand = (inCommand || command) && !strings.Contains(word, "]")
	}
	w.attach("}")
}

// readsAsBreak reports whether ending the line here would be read as the author's doing.
func (w *lineWrapper) readsAsBreak(rest string, inList bool) bool {
	const longEnough = 2048 // to be too wide for wrapping in any script
	line := w.text[max(w.lineStart, len(w.text)-longEnough):]
	return isAuthorsBreak(string(line), rest, inList)
}

// breakLine writes an author's line break or blank line, if gap is one.
func (w *lineWrapper) breakLine(gap, rest string, inList bool) {
	if gap == "" {
		return
	}
	if gap == lineGap && !w.readsAsBreak(rest, inList) {
		w.text = append(w.text, hardBreak...)
	}
	w.text = append(w.text, gap...)
	w.lineStart = len(w.text)
	if rest[0] == '%' {
		w.text = append(w.text, ' ')
	}
}
