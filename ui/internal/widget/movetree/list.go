// Package movetree shows a game's moves with their variations, comments and
// marks. It draws only the visible lines, so a game's size hardly matters.
package movetree

import (
	"maps"
	"slices"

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
	// OnCommentPicked follows OnPicked for a click on one of a move's comments, with the byte offset of the clicked line.
	OnCommentPicked func(place record.Place, offset int)
	// OnPendingPicked is called for a click on one of a node's pending runs.
	OnPendingPicked func(after record.NodeID, run int)
	// OnMenu is called for a right click on a move, with its place in the window.
	OnMenu func(record.NodeID, fyne.Position)

	tree       *record.Tree
	current    record.NodeID
	marks      map[record.NodeID]review.Mark
	paragraphs []paragraph
	page       page
	widthCache widthCache
	// picking is true during a click on a comment.
	picking bool

	scroll   *container.Scroll
	pageView *pageView
}

// New returns an empty list.
func New() *List {
	l := &List{
		OnPicked: func(record.NodeID) {}, OnCommentPicked: func(record.Place, int) {}, OnPendingPicked: func(record.NodeID, int) {},
		OnMenu: func(record.NodeID, fyne.Position) {}, widthCache: widthCache{},
	}
	l.pageView = newPageView(l)
	l.scroll = container.NewVScroll(l.pageView)
	l.scroll.OnScrolled = func(fyne.Position) { l.pageView.Refresh() }
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.scroll) }

// Set shows a tree with one node marked and in view. A tree that has changed
// must be another pointer, as a library.Study's is.
func (l *List) Set(tree *record.Tree, current record.NodeID) {
	if tree == l.tree && current == l.current {
		return
	}
	// Do not scroll back to the move while a long comment is being read or edited.
	stay := l.picking || l.tree != nil && current == l.current && !l.inView()
	l.current = current
	if tree != l.tree {
		l.tree, l.paragraphs = tree, outline(tree)
		l.typeset()
	}
	if stay {
		l.scrollTo(l.scroll.Offset.Y)
	} else {
		l.scrollToCurrent()
	}
}

// Clear forgets the tree and how far it was scrolled, before another game is shown.
func (l *List) Clear() { l.tree, l.paragraphs, l.page = nil, nil, page{} }

func (l *List) pick(w word) {
	if w.pending {
		l.OnPendingPicked(w.node, w.run)
		return
	}
	l.picking = w.role == prose
	l.OnPicked(w.node)
	l.picking = false
	if w.editable {
		l.OnCommentPicked(w.place, w.offset)
	}
}

// SetMarks puts a review's badges beside the moves. It does not scroll.
func (l *List) SetMarks(marks map[record.NodeID]review.Mark) {
	if !maps.Equal(marks, l.marks) {
		l.marks = marks
		l.typeset()
		l.pageView.Refresh()
	}
}

// Empty reports whether there is neither a move nor a comment.
func (l *List) Empty() bool { return len(l.paragraphs) == 0 }

// Resize breaks the lines afresh, and keeps the marked move in view if it was.
func (l *List) Resize(size fyne.Size) {
	if size == l.Size() {
		return
	}
	wasInView := l.inView()
	l.BaseWidget.Resize(size)
	if size.Width != l.page.width {
		l.typeset()
	}
	if wasInView && !l.picking {
		l.scrollToCurrent()
	} else {
		l.scrollTo(l.scroll.Offset.Y)
	}
}

func (l *List) typeset() {
	for _, para := range l.paragraphs {
		for i, w := range para.words {
			if w.role == move {
				para.words[i] = w.withBadge(l.marks[w.node])
			}
		}
	}
	l.page = (page{})
	if l.tree != nil && l.Size().Width > 0 {
		l.page = typeset(l.paragraphs, l.tree.Size(), l.Size().Width, l.widthCache.of)
	}
	l.pageView.Resize(l.pageView.MinSize().Max(l.Size()))
}

// top is where the marked move's line is on the page.
func (l *List) top() float32 {
	if int(l.current) >= len(l.page.lineOf) {
		return 0
	}
	return float32(l.page.lineOf[l.current]) * lineHeight
}

func (l *List) inView() bool {
	return l.Size().Height <= 0 || l.top()+lineHeight > l.scroll.Offset.Y && l.top() < l.scroll.Offset.Y+l.Size().Height
}

// scrollToCurrent scrolls as little as it can to show the move and up to two lines around it.
func (l *List) scrollToCurrent() {
	height, top := l.Size().Height, l.top()
	around := max(0, min(2*lineHeight, (height-lineHeight)/2))
	offset := min(max(l.scroll.Offset.Y, top+lineHeight+around-height), top-around)
	if stop, stopped := l.stopLine(); stopped { // Comments and variations may come between.
		offset = min(max(offset, float32(stop+2)*lineHeight-height), top)
	}
	l.scrollTo(offset)
}

// stopLine returns the line of the heading of the moves that are not legal, if they follow the marked one.
func (l *List) stopLine() (int, bool) {
	if l.tree == nil || !l.tree.StopsAt(l.current) {
		return 0, false
	}
	at := slices.IndexFunc(l.page.lines, func(row line) bool { return row.pending && len(row.words) > 0 && row.words[0].node == l.current })
	return at, at >= 0
}

func (l *List) scrollTo(offset float32) {
	l.scroll.Offset.Y = max(0, min(offset, l.pageView.MinSize().Height-l.Size().Height))
	l.scroll.Refresh()
}

// widthCache holds the width of each letter, since every edit lays the whole game out again.
type widthCache map[rune]float32

func (w widthCache) of(letter rune) float32 {
	width, known := w[letter]
	if !known {
		// A line of letters with no width would otherwise never end.
		width = max(1, fyne.MeasureText(string(letter), smallTextSize, fyne.TextStyle{}).Width)
		w[letter] = width
	}
	return width
}
