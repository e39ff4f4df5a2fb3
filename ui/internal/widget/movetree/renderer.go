package movetree

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/badge"
	"rookery/ui/internal/widget/controls"
)

// smallTextSize is for comments and variations.
const smallTextSize = 13

// renderer draws the visible lines, and reuses its objects from one time to the next.
type renderer struct {
	pageView   *pageView
	objects    []fyne.CanvasObject
	rectangles pool[canvas.Rectangle]
	texts      pool[canvas.Text]
	badges     pool[canvas.Image]
}

type pool[T any] struct {
	made []*T
	used int
}

func (p *pool[T]) take() *T {
	if p.used == len(p.made) {
		p.made = append(p.made, new(T))
	}
	p.used++
	return p.made[p.used-1]
}

func (*renderer) Destroy()                       {}
func (r *renderer) Layout(fyne.Size)             { r.Refresh() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *renderer) MinSize() fyne.Size {
	return fyne.NewSize(0, float32(len(r.pageView.list.page.lines))*lineHeight)
}

func (r *renderer) Refresh() {
	l := r.pageView.list
	r.objects, r.rectangles.used, r.texts.used, r.badges.used = nil, 0, 0, 0
	top := max(0, l.scroll.Offset.Y)
	for row := int(top / lineHeight); row < len(l.page.lines) && float32(row)*lineHeight < top+l.Size().Height; row++ {
		r.line(&l.page.lines[row], float32(row)*lineHeight)
	}
	canvas.Refresh(r.pageView)
}

func (r *renderer) line(l *line, y float32) {
	if l.pending {
		r.rectangle(theme.ErrorTint, 0, y, r.pageView.list.page.width, lineHeight, 0)
	} else if !l.columns {
		r.rectangle(fynetheme.ColorNameInputBackground, 0, y, r.pageView.list.page.width, lineHeight, 0)
	}
	// A rule for each level of nesting. The innermost is broken between one variation and the next.
	for depth := 1; depth <= min(l.depth, maxIndent); depth++ {
		const gap, thickness = 4, 2
		top, bottom := y, y+lineHeight
		if depth == l.depth && l.first {
			top += gap
		}
		if depth == l.depth && l.last {
			bottom -= gap
		}
		r.rectangle(fynetheme.ColorNameInputBorder, leftEdge(depth)-indent+3, top, thickness, bottom-top, 0)
	}
	for _, w := range l.words {
		r.word(w, l.columns, y)
	}
}

func (r *renderer) word(w word, inColumns bool, y float32) {
	const radius = 5
	textColor := colorOf(w)
	switch {
	case w.role != move:
	case w.node == r.pageView.list.current:
		r.rectangle(fynetheme.ColorNamePrimary, w.x, y+1, w.width, lineHeight-2, radius)
		textColor = fynetheme.ColorNameForegroundOnPrimary
	case w.node == r.pageView.hovered:
		r.rectangle(fynetheme.ColorNameHover, w.x, y+1, w.width, lineHeight-2, radius)
	}
	label, inset := r.texts.take(), float32(padding)
	label.Text, label.Color, label.TextSize, label.Alignment = w.text, theme.Color(textColor), smallTextSize, fyne.TextAlignLeading
	label.TextStyle = fyne.TextStyle{Bold: inColumns && w.role == move}
	if w.role == number {
		label.Alignment = fyne.TextAlignTrailing
	} else if inColumns {
		label.TextSize, inset = fynetheme.TextSize(), cellPadding
	}
	left := w.x + inset + symbolsWidth(w.before)
	r.show(label, left, y, max(0, w.x+w.width-inset-left), lineHeight)
	if w.before == "" && w.after == "" && w.reviewMark == review.Unmarked {
		return
	}
	right := left + label.MinSize().Width
	r.symbols(w.before, textColor, w.x+inset, y)
	r.symbols(w.after, textColor, right+padding, y)
	if w.reviewMark != review.Unmarked {
		picture := r.badges.take()
		badge.Show(picture, w.reviewMark, badgeSide)
		r.show(picture, float32(int(min(right+symbolsWidth(w.after)+inset/2+1, w.x+w.width-badgeSide))), y+(lineHeight-badgeSide)/2, badgeSide, badgeSide)
	}
}

func (r *renderer) symbols(symbols string, textColor fyne.ThemeColorName, x, y float32) {
	for part := range glyphsOf(symbols) {
		label := r.texts.take()
		part.setOn(label, textColor)
		r.show(label, float32(int(x))+part.offset.X, y+part.offset.Y, symbolWidth, lineHeight)
	}
}

// colorOf colours a move by its ! or ? symbol.
func colorOf(w word) fyne.ThemeColorName {
	switch {
	case w.role == pendingMove:
		return fynetheme.ColorNameForeground
	case w.role != move:
		return theme.Muted
	case w.nag == record.Good, w.nag == record.Brilliant:
		return theme.AccentText
	case w.nag == record.Mistake, w.nag == record.Blunder:
		return fynetheme.ColorNameError
	default:
		return fynetheme.ColorNameForeground
	}
}

func (r *renderer) rectangle(fill fyne.ThemeColorName, x, y, width, height, radius float32) {
	rect := r.rectangles.take()
	rect.FillColor, rect.StrokeColor, rect.CornerRadius = theme.Color(fill), color.Transparent, radius
	r.show(rect, x, y, width, height)
}

func (r *renderer) show(object fyne.CanvasObject, x, y, width, height float32) {
	controls.Place(object, x, y, width, height)
	r.objects = append(r.objects, object)
}
