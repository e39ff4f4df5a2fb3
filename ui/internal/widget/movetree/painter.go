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

// flowingSize is that of comments and variations, a little below the main line's.
const flowingSize = 13

// painter draws the lines in sight, and reuses its objects from one time to the next.
type painter struct {
	sheet      *sheet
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

func (*painter) Destroy()                       {}
func (p *painter) Layout(fyne.Size)             { p.Refresh() }
func (p *painter) Objects() []fyne.CanvasObject { return p.objects }

func (p *painter) MinSize() fyne.Size {
	return fyne.NewSize(0, float32(len(p.sheet.list.page.lines))*lineHeight)
}

func (p *painter) Refresh() {
	l := p.sheet.list
	p.objects, p.rectangles.used, p.texts.used, p.badges.used = nil, 0, 0, 0
	top := max(0, l.scroll.Offset.Y)
	for row := int(top / lineHeight); row < len(l.page.lines) && float32(row)*lineHeight < top+l.Size().Height; row++ {
		p.line(&l.page.lines[row], float32(row)*lineHeight)
	}
	canvas.Refresh(p.sheet)
}

func (p *painter) line(l *line, y float32) {
	if !l.columns {
		p.rectangle(fynetheme.ColorNameInputBackground, 0, y, p.sheet.list.page.width, lineHeight, 0)
	}
	// A rule for each level of nesting. The innermost is broken between one variation and the next.
	for depth := 1; depth <= min(l.depth, deepestIndent); depth++ {
		const gap, thickness = 4, 2
		top, bottom := y, y+lineHeight
		if depth == l.depth && l.first {
			top += gap
		}
		if depth == l.depth && l.last {
			bottom -= gap
		}
		p.rectangle(fynetheme.ColorNameInputBorder, leftEdge(depth)-indent+3, top, thickness, bottom-top, 0)
	}
	for _, w := range l.words {
		p.word(w, l.columns, y)
	}
}

func (p *painter) word(w word, inColumns bool, y float32) {
	const radius = 5
	ink := inkOf(w)
	switch {
	case w.role != move:
	case w.node == p.sheet.list.current:
		p.rectangle(fynetheme.ColorNamePrimary, w.x, y+1, w.width, lineHeight-2, radius)
		ink = fynetheme.ColorNameForegroundOnPrimary
	case w.node == p.sheet.hovered:
		p.rectangle(fynetheme.ColorNameHover, w.x, y+1, w.width, lineHeight-2, radius)
	}
	label, inset := p.texts.take(), float32(padding)
	label.Text, label.Color, label.TextSize, label.Alignment = w.text, theme.Color(ink), flowingSize, fyne.TextAlignLeading
	label.TextStyle.Bold = inColumns && w.role == move
	if w.role == number {
		label.Alignment = fyne.TextAlignTrailing
	} else if inColumns {
		label.TextSize, inset = fynetheme.TextSize(), cellPadding
	}
	p.show(label, w.x+inset, y, w.width-2*inset, lineHeight)
	if w.verdict != review.Unmarked {
		picture := p.badges.take()
		badge.Show(picture, w.verdict, badgeSide)
		p.show(picture, float32(int(w.x+min(inset+label.MinSize().Width+inset/2+1, w.width-badgeSide))), y+(lineHeight-badgeSide)/2, badgeSide, badgeSide)
	}
}

// inkOf tints a judged move, whose symbol says the same.
func inkOf(w word) fyne.ThemeColorName {
	switch {
	case w.role != move:
		return theme.Muted
	case w.mark == record.Good, w.mark == record.Brilliant:
		return theme.AccentText
	case w.mark == record.Mistake, w.mark == record.Blunder:
		return fynetheme.ColorNameError
	default:
		return fynetheme.ColorNameForeground
	}
}

func (p *painter) rectangle(fill fyne.ThemeColorName, x, y, width, height, radius float32) {
	r := p.rectangles.take()
	r.FillColor, r.StrokeColor, r.CornerRadius = theme.Color(fill), color.Transparent, radius
	p.show(r, x, y, width, height)
}

func (p *painter) show(object fyne.CanvasObject, x, y, width, height float32) {
	controls.Place(object, x, y, width, height)
	p.objects = append(p.objects, object)
}
