// Package movetree shows a game's moves with their variations, comments and
// marks. It draws only the lines in sight, so a game's size hardly matters.
package movetree

import (
	"maps"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
	"rookery/core/review"
)

// List is the moves of one tree.
type List struct {
	widget.BaseWidget
	// OnPicked is called for a click on a move or on its comment.
	OnPicked func(record.NodeID)
	// OnMenu is called for a right click on a move, with its place in the window.
	OnMenu func(record.NodeID, fyne.Position)

	tree       *record.Tree
	current    record.NodeID
	marks      map[record.NodeID]review.Mark
	paragraphs []paragraph
	page       page
	widths     widths

	scroll *container.Scroll
	sheet  *sheet
}

// New returns an empty list.
func New() *List {
	l := &List{OnPicked: func(record.NodeID) {}, OnMenu: func(record.NodeID, fyne.Position) {}, widths: widths{}}
	l.sheet = newSheet(l)
	l.scroll = container.NewVScroll(l.sheet)
	l.scroll.OnScrolled = func(fyne.Position) { l.sheet.Refresh() }
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.scroll) }

// Set shows a tree with one node marked and in sight. A tree that has changed
// must be another pointer, as a library.Study's is.
func (l *List) Set(tree *record.Tree, current record.NodeID) {
	if tree == l.tree && current == l.current {
		return
	}
	if l.current = current; tree != l.tree {
		l.tree, l.paragraphs = tree, outline(tree)
		l.typeset()
	}
	l.reveal()
}

// SetMarks puts a review's badges beside the moves. It does not scroll.
func (l *List) SetMarks(marks map[record.NodeID]review.Mark) {
	if !maps.Equal(marks, l.marks) {
		l.marks = marks
		l.typeset()
		l.sheet.Refresh()
	}
}

// Empty reports whether there is neither a move nor a comment.
func (l *List) Empty() bool { return len(l.paragraphs) == 0 }

// Resize breaks the lines afresh, and keeps the marked move in sight.
func (l *List) Resize(size fyne.Size) {
	if size == l.Size() {
		return
	}
	l.BaseWidget.Resize(size)
	if size.Width != l.page.width {
		l.typeset()
	}
	l.reveal()
}

func (l *List) typeset() {
	for _, para := range l.paragraphs {
		for i, w := range para.words {
			if w.role == move {
				para.words[i].verdict = l.marks[w.node]
			}
		}
	}
	if l.page = (page{}); l.Size().Width > 0 {
		l.page = typeset(l.paragraphs, l.Size().Width, l.widths.of)
	}
	l.sheet.Resize(l.sheet.MinSize().Max(l.Size()))
}

// reveal scrolls no further than it must to show a little of what surrounds the move.
func (l *List) reveal() {
	height := l.Size().Height
	top := float32(l.page.lineOf[l.current]) * lineHeight
	around := max(0, min(2*lineHeight, (height-lineHeight)/2))
	offset := min(max(l.scroll.Offset.Y, top+lineHeight+around-height), top-around)
	l.scroll.Offset.Y = max(0, min(offset, l.sheet.MinSize().Height-height))
	l.scroll.Refresh()
}

// widths remembers measurements, since every edit sets the whole game again.
type widths map[string]float32

func (w widths) of(text string) float32 {
	const mostKept = 50_000
	width, known := w[text]
	if !known {
		if len(w) >= mostKept {
			clear(w)
		}
		width = fyne.MeasureText(text, flowingSize, fyne.TextStyle{}).Width
		w[text] = width
	}
	return width
}
