package movetree

import (
	"slices"

	"rookery/core/board"
	"rookery/core/review"
)

// Distances, in Fyne's units. Every line is as tall as the next, so the visible ones are found by division.
const (
	lineHeight  = 24
	numberWidth = 36 // at least
	indent      = 10
	padding     = 3 // on each side of a word
	cellPadding = 10
	badgeSide   = 16
	// maxIndent leaves room for words however deep the variations go.
	maxIndent = 8
)

// line is one line of a paragraph.
type line struct {
	paragraph
	first, last bool
}

// page is paragraphs broken into lines for one width.
type page struct {
	width, numberWidth float32
	lines              []line
	lineOf             []int // by node
}

// measureFunc measures a letter as it is drawn in a comment or a variation. Adding up
// letters leaves out kerning, but a game has few of them and any number of words.
type measureFunc func(letter rune) float32

func (measure measureFunc) width(words string) (width float32) {
	for _, letter := range words {
		width += measure(letter)
	}
	return width
}

func leftEdge(depth int) float32 { return float32(min(depth, maxIndent)*indent) + padding }

func typeset(paragraphs []paragraph, nodes int, width float32, measure measureFunc) page {
	p := page{width: width, numberWidth: widestNumber(paragraphs, measure), lines: make([]line, 0, len(paragraphs)), lineOf: make([]int, nodes)}
	for _, para := range paragraphs {
		s := lineBreaker{page: &p, style: para.style, measure: measure}
		s.newLine()
		p.lines[len(p.lines)-1].first = true
		for _, w := range para.words {
			switch {
			case para.columns:
				s.addCell(w)
			case w.role == prose:
				s.addProse(w)
			default:
				s.addWord(w)
			}
		}
		p.lines[len(p.lines)-1].last = true
	}
	return p
}

// widestNumber returns the width of the main line's last move number.
func widestNumber(paragraphs []paragraph, measure measureFunc) float32 {
	for _, para := range slices.Backward(paragraphs) {
		if para.columns {
			return max(numberWidth, measure.width(para.words[0].text)+2*padding)
		}
	}
	return numberWidth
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

// lineBreaker lays one paragraph out on a page.
type lineBreaker struct {
	page    *page
	style   style
	measure measureFunc
	x       float32
}

func (s *lineBreaker) newLine() {
	s.page.lines = append(s.page.lines, line{paragraph: paragraph{style: s.style}})
	s.x = leftEdge(s.style.depth)
}

func (s *lineBreaker) atStart() bool { return s.x == leftEdge(s.style.depth) }

func (s *lineBreaker) spaceLeft() float32 { return s.page.width - s.x - 3*padding }

func (s *lineBreaker) put(w word, x, width float32) {
	row := len(s.page.lines) - 1
	w.x, w.width, s.x = x, width, x+width
	s.page.lines[row].words = append(s.page.lines[row].words, w)
	if w.role == move {
		s.page.lineOf[w.node] = row
	}
}

func (s *lineBreaker) addCell(w word) {
	left := s.page.numberWidth
	half := (s.page.width - left) / 2
	switch {
	case w.role == number:
		s.put(w, 0, left)
	case w.side == board.White:
		s.put(w, left, half)
	default:
		s.put(w, left+half, half)
	}
}

func (s *lineBreaker) addWord(w word) {
	width := symbolsWidth(w.before) + s.measure.width(w.text) + symbolsWidth(w.after)
	if w.reviewMark != review.Unmarked {
		width += padding + badgeSide
	}
	if width > s.spaceLeft() && !s.atStart() {
		s.newLine()
	}
	s.put(w, s.x, width+2*padding)
}

// addProse keeps the prose's line breaks, and adds its own at spaces. It breaks
// inside a word only if that is longer than a line.
func (s *lineBreaker) addProse(w word) {
	for rest := w.text; ; s.newLine() {
		length, width := s.fit(rest)
		w.text = rest[:length]
		if length > 0 {
			s.put(w, s.x, width+2*padding)
		}
		if length < len(rest) && (rest[length] == ' ' || rest[length] == '\n') {
			length++
		}
		rest, w.offset = rest[length:], w.offset+length
		if rest == "" {
			return
		}
	}
}

// fit returns how many bytes of some prose go on this line, and their width.
func (s *lineBreaker) fit(words string) (length int, width float32) {
	var atSpace int
	var widthAtSpace float32
	for at, letter := range words {
		switch letter {
		case '\n':
			return at, width
		case ' ':
			atSpace, widthAtSpace = at, width
		}
		next := width + s.measure(letter)
		switch {
		case next <= s.spaceLeft(), at == 0 && s.atStart():
			width = next
		case atSpace > 0 || !s.atStart():
			return atSpace, widthAtSpace
		default:
			return at, width
		}
	}
	return len(words), width
}
