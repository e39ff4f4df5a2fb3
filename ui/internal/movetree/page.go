package movetree

import (
	"strings"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
)

// Distances, in Fyne's units. Every line is as tall as the next, so those in sight are found by division.
const (
	lineHeight  = 24
	numberWidth = 36
	indent      = 10
	padding     = 3 // on each side of a word
	cellPadding = 10
	badgeSide   = 16
	// deepestIndent leaves room for words however deep the variations go.
	deepestIndent = 8
)

// line is one line of a paragraph.
type line struct {
	paragraph
	first, last bool
}

// page is paragraphs broken into lines for one width.
type page struct {
	width  float32
	lines  []line
	lineOf map[record.NodeID]int
}

// ruler measures text as it is drawn in a comment or a variation.
type ruler func(text string) float32

func leftEdge(depth int) float32 { return float32(min(depth, deepestIndent)*indent) + padding }

func typeset(paragraphs []paragraph, width float32, measure ruler) page {
	p := page{width: width, lineOf: map[record.NodeID]int{}}
	for _, para := range paragraphs {
		s := setter{page: &p, shape: para.shape, measure: measure}
		s.newLine()
		p.lines[len(p.lines)-1].first = true
		for _, w := range para.words {
			switch {
			case para.columns:
				s.cell(w)
			case w.role == prose:
				s.flow(w)
			default:
				s.whole(w)
			}
		}
		p.lines[len(p.lines)-1].last = true
	}
	return p
}

// wordAt returns the word at a place on the page.
func (p *page) wordAt(x, y float32) (word, bool) {
	if row := int(y / lineHeight); y >= 0 && row < len(p.lines) {
		for _, w := range p.lines[row].words {
			if x >= w.x && x < w.x+w.width {
				return w, true
			}
		}
	}
	return word{}, false
}

// setter puts one paragraph on a page.
type setter struct {
	page    *page
	shape   shape
	measure ruler
	x       float32
}

func (s *setter) newLine() {
	s.page.lines = append(s.page.lines, line{paragraph: paragraph{shape: s.shape}})
	s.x = leftEdge(s.shape.depth)
}

func (s *setter) atStart() bool { return s.x == leftEdge(s.shape.depth) }

func (s *setter) room() float32 { return s.page.width - s.x - 3*padding }

func (s *setter) put(w word, x, width float32) {
	row := len(s.page.lines) - 1
	w.x, w.width, s.x = x, width, x+width
	s.page.lines[row].words = append(s.page.lines[row].words, w)
	if w.role == move {
		s.page.lineOf[w.node] = row
	}
}

func (s *setter) cell(w word) {
	half := (s.page.width - numberWidth) / 2
	switch {
	case w.role == number:
		s.put(w, 0, numberWidth)
	case w.side == board.White:
		s.put(w, numberWidth, half)
	default:
		s.put(w, numberWidth+half, half)
	}
}

func (s *setter) whole(w word) {
	width := s.measure(w.text)
	if w.verdict != review.Unmarked {
		width += padding + badgeSide
	}
	if width > s.room() && !s.atStart() {
		s.newLine()
	}
	s.put(w, s.x, width+2*padding)
}

// flow breaks prose at spaces, and inside a word only if that is longer than a line.
func (s *setter) flow(w word) {
	var run strings.Builder
	var width float32
	flush := func() {
		if run.Len() > 0 {
			w.text = run.String()
			s.put(w, s.x, width+2*padding)
			run.Reset()
			width = 0
		}
	}
	add := func(gap, piece string) {
		need := s.measure(piece)
		if width+s.measure(gap)+need > s.room() {
			if flush(); !s.atStart() {
				s.newLine()
			}
		}
		if run.Len() > 0 {
			run.WriteString(gap)
			width += s.measure(gap)
		}
		run.WriteString(piece)
		width += need
	}
	const longestWord = 200 // bytes; anything longer is not worth measuring whole
	for piece := range strings.FieldsSeq(w.text) {
		if len(piece) <= longestWord && s.measure(piece) <= s.page.width-leftEdge(s.shape.depth)-3*padding {
			add(" ", piece)
			continue
		}
		gap := " "
		for _, letter := range piece {
			add(gap, string(letter))
			gap = ""
		}
	}
	flush()
}
