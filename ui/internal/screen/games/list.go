package games

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/library"
	"rookery/core/settings"
	"rookery/ui/internal/widget/controls"
)

// list has a widget for each row in view, and for no other.
type list struct {
	widget.BaseWidget
	selection *selection
	settings  *settings.File
	pressed   func(row int, modifiers fyne.KeyModifier)
	// accuracy words what is known of a game's review. Moved is called when other rows may be in view.
	accuracy func(*library.GameSummary) string
	moved    func()

	games library.Listing
	pos   scrollPos
	rows  *fyne.Container
	bar   *scrollBar
	shown map[int]*row
	pool  []*row
}

func newList(picked *selection, chosen *settings.File, pressed func(int, fyne.KeyModifier)) *list {
	l := &list{selection: picked, settings: chosen, pressed: pressed, rows: container.NewWithoutLayout()}
	l.bar = newScrollBar(func(fraction float64) { l.scrollTo(l.viewport().at(fraction)) })
	l.ExtendBaseWidget(l)
	return l
}

func (l *list) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.New(listLayout{l}, l.rows, l.bar))
}

// Scrolled implements fyne.Scrollable, which also makes Fyne clip the rows.
func (l *list) Scrolled(event *fyne.ScrollEvent) {
	const speed = 3 // A notch of the wheel passes about a row and a half.
	l.scrollTo(l.viewport().moved(l.pos, -speed*event.Scrolled.DY))
}

func (l *list) viewport() viewport {
	return viewport{rows: l.games.Len(), view: l.Size().Height, height: func(row int) float32 {
		if l.games.Game(row).Room != nil {
			return roomHeight
		}
		return gameHeight
	}}
}

// set draws every row afresh.
func (l *list) set(games library.Listing) {
	for _, r := range l.shown {
		l.pool = append(l.pool, r)
	}
	l.games, l.shown = games, nil
	l.draw()
}

func (l *list) scrollTo(pos scrollPos) {
	l.pos = pos
	l.draw()
}

func (l *list) reveal(row int) { l.scrollTo(l.viewport().revealing(l.pos, row)) }

func (l *list) draw() {
	all, size := l.viewport(), l.Size()
	l.pos = all.moved(l.pos, 0)
	scrolls := all.end() != scrollPos{}
	controls.SetVisible(l.bar, scrolls)
	if scrolls {
		size.Width -= barWidth
	}
	end := l.pos.top
	for y := -l.pos.hidden; end < all.rows && y < size.Height; end++ {
		y += all.height(end)
	}
	l.keepOnly(l.pos.top, end)
	l.rows.Objects = nil
	for index, y := l.pos.top, -l.pos.hidden; index < end; index++ {
		r := l.rowAt(index)
		r.SetSelected(l.selection.has(index))
		controls.Place(r, 0, y, size.Width, all.height(index))
		l.rows.Objects = append(l.rows.Objects, r)
		y += all.height(index)
	}
	if scrolls {
		l.bar.set(all.fraction(l.pos), 1-all.inRows(all.end())/float64(all.rows))
	}
	repaint(l)
	l.moved()
}

func (l *list) drawAccuracies() {
	for index, r := range l.shown {
		r.accuracy.Set(l.accuracy(new(l.games.Game(index))))
		controls.Arrange(r.containers...)
	}
}

func (l *list) keepOnly(first, end int) {
	kept := make(map[int]*row, end-first)
	for index, r := range l.shown {
		if index >= first && index < end {
			kept[index] = r
		} else {
			l.pool = append(l.pool, r)
		}
	}
	l.shown = kept
}

func (l *list) rowAt(index int) *row {
	r := l.shown[index]
	if r != nil {
		return r
	}
	if last := len(l.pool) - 1; last >= 0 {
		r, l.pool = l.pool[last], l.pool[:last]
	} else {
		r = newRow()
	}
	game := l.games.Game(index)
	r.accuracy.Set(l.accuracy(&game))
	r.show(game, l.settings.Current())
	r.OnPressed = func() { l.pressed(index, r.modifiers) }
	l.shown[index] = r
	return r
}

// Refresh also drops the pooled rows, which would miss a change of theme.
func (l *list) Refresh() {
	l.pool = nil
	l.BaseWidget.Refresh()
}

// repaint avoids Refresh, which would lay out every row's text again.
func repaint(object fyne.CanvasObject) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(object); c != nil {
		c.Refresh(object)
	}
}

type listLayout struct{ *list }

func (listLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l listLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	l.rows.Resize(size)
	controls.Place(l.bar, size.Width-barWidth, 0, barWidth, size.Height)
	l.draw()
}
