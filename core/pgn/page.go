package pgn

import (
	"strings"

	"rookery/core/record"
)

const longestLine = 79

// page fills lines of movetext.
type page struct {
	text      []byte
	lineStart int
	// gap is the last space at which a line may be broken, if it is past lineStart.
	gap int
	// opened is set after a bracket, which the next word touches.
	opened bool
}

func (p *page) word(word string) {
	if len(p.text) > p.lineStart && !p.opened {
		p.gap = len(p.text)
		p.text = append(p.text, ' ')
	}
	p.attach(word)
}

// attach adds text to the last word, and moves that to a new line if it no longer fits.
func (p *page) attach(text string) {
	p.text, p.opened = append(p.text, text...), false
	if len(p.text)-p.lineStart > longestLine && p.gap > p.lineStart {
		p.text[p.gap], p.lineStart = '\n', p.gap+1
	}
}

func (p *page) open() {
	p.word("(")
	p.opened = true
}

func (p *page) close() { p.attach(")") }

// comment writes a comment, and reports whether there was one.
func (p *page) comment(comment record.Comment) bool {
	text := string(appendWords(nil, string(comment)))
	if text != "" {
		p.braceComment(strings.ReplaceAll(text, "}", string(wideBrace)))
	}
	return text != ""
}

// braceComment keeps each command on one line, and begins no line with what a
// reader could take for a tag or an escape.
func (p *page) braceComment(text string) {
	p.word("{")
	first, inCommand := true, false
	for word := range strings.SplitSeq(text, " ") {
		command := strings.HasPrefix(word, "[%")
		switch {
		case first:
			p.attach(word)
		case !command && (inCommand || word[0] == '[' || word[0] == '%'):
			p.attach(" ")
			p.attach(word)
		default:
			p.word(word)
		}
		first, inCommand = false, (inCommand || command) && !strings.Contains(word, "]")
	}
	p.attach("}")
}
