// Package movelist shows a game's moves in two columns, and lets the player
// pick one to look at.
package movelist

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// List is the moves of one game.
type List struct {
	widget.BaseWidget
	picked  func(record.Ply)
	game    record.Record
	current record.Ply
	rows    *controls.List
	empty   *controls.Text
}

// New returns a list that calls picked with the ply of a clicked move.
func New(picked func(record.Ply)) *List {
	l := &List{picked: picked, empty: controls.NewParagraph(text.Get("moves.empty"), controls.Quiet)}
	l.rows = controls.NewList(
		func() int { return l.rowOf(l.game.Len()) + 1 },
		func() fyne.CanvasObject { return newRow(l) },
		func(id widget.ListItemID, item fyne.CanvasObject) { item.(*row).show(id) })
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(l.rows, controls.Column(0, nil, l.empty)))
}

// Set shows a game with one ply marked and in view.
func (l *List) Set(game record.Record, current record.Ply) {
	l.game, l.current = game, current
	controls.SetVisible(l.empty, game.Len() == 0)
	l.rows.Refresh()
	l.rows.ScrollTo(max(0, l.rowOf(current)))
}

// Resize keeps the marked move in view when something else takes the list's room.
func (l *List) Resize(size fyne.Size) {
	if size != l.Size() {
		l.BaseWidget.Resize(size)
		l.rows.ScrollTo(max(0, l.rowOf(l.current)))
	}
}

// skipped is 1 if the game starts with Black, which leaves the first cell empty.
func (l *List) skipped() record.Ply { return record.Ply(l.game.Position(0).Turn()) }

func (l *List) rowOf(ply record.Ply) widget.ListItemID {
	if ply == 0 {
		return -1
	}
	return int(ply-1+l.skipped()) / 2
}

type row struct {
	widget.BaseWidget
	list   *List
	number *controls.Text
	cells  [2]cell
}

type cell struct {
	*controls.Pressable
	san *controls.Text
}

func newRow(list *List) *row {
	r := &row{list: list, number: controls.NewText("", controls.Quiet.Aligned(fyne.TextAlignTrailing))}
	for i := range r.cells {
		san := controls.NewText("", controls.Body)
		r.cells[i] = cell{controls.NewPressable(controls.Inset(10, 2, san), nil), san}
		r.cells[i].SkipTab = true
	}
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	const numberWidth = 30
	number := controls.Wide(numberWidth, r.number)
	moves := container.NewGridWithColumns(2, r.cells[board.White].Pressable, r.cells[board.Black].Pressable)
	return widget.NewSimpleRenderer(controls.Row(theme.Gap, moves, number, moves))
}

func (r *row) show(id widget.ListItemID) {
	l := r.list
	r.number.Set(strconv.Itoa(l.game.Position(0).FullMove()+id) + ".")
	for side, c := range r.cells {
		ply := record.Ply(2*id+side+1) - l.skipped()
		entry, played := l.game.Entry(ply)
		marked, style := played && ply == l.current, controls.Body
		style.Bold = marked
		if ply == 0 {
			entry.SAN = "…"
		}
		c.san.Set(entry.SAN)
		c.san.SetStyle(style)
		c.SetSelected(marked)
		c.OnPressed = func() { l.picked(ply) }
		if played {
			c.Enable()
		} else {
			c.Disable()
		}
	}
}
