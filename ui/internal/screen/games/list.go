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
	pressed   func(row int, held fyne.KeyModifier)

	games library.Listing
	place scroll
	rows  *fyne.Container
	bar   *scrollBar
	shown map[int]*row
	spare []*row
}

func newList(picked *selection, chosen *settings.File, pressed func(int, fyne.KeyModifier)) *list {
	l := &list{selection: picked, settings: chosen, pressed: pressed, rows: container.NewWithoutLayout()}
	l.bar = newScrollBar(func(share float64) { l.scrollTo(l.extent().at(share)) })
	l.ExtendBaseWidget(l)
	return l
}

func (l *list) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.New(listLayout{l}, l.rows, l.bar))
}

// Scrolled implements fyne.Scrollable, which also makes Fyne clip the rows.
func (l *list) Scrolled(event *fyne.ScrollEvent) {
	const speed = 3 // A notch of the wheel passes about a row and a half.
	l.scrollTo(l.extent().moved(l.place, -speed*event.Scrolled.DY))
}

func (l *list) extent() extent {
	return extent{rows: l.games.Len(), view: l.Size().Height, height: func(row int) float32 {
		if l.games.Game(row).Room != nil {
			return roomHeight
		}
		return gameHeight
	}}
}

// set draws every row afresh.
func (l *list) set(games library.Listing) {
	for _, r := range l.shown {
		l.spare = append(l.spare, r)
	}
	l.games, l.shown = games, nil
	l.draw()
}

func (l *list) scrollTo(place scroll) {
	l.place = place
	l.draw()
}

func (l *list) reveal(row int) { l.scrollTo(l.extent().showing(l.place, row)) }

func (l *list) draw() {
	all, size := l.extent(), l.Size()
	l.place = all.moved(l.place, 0)
	scrolls := all.end() != scroll{}
	controls.SetVisible(l.bar, scrolls)
	if scrolls {
		size.Width -= barWidth
	}
	end := l.place.top
	for y := -l.place.hidden; end < all.rows && y < size.Height; end++ {
		y += all.height(end)
	}
	l.keepOnly(l.place.top, end)
	l.rows.Objects = nil
	for index, y := l.place.top, -l.place.hidden; index < end; index++ {
		r := l.rowAt(index)
		r.SetSelected(l.selection.has(index))
		controls.Place(r, 0, y, size.Width, all.height(index))
		l.rows.Objects = append(l.rows.Objects, r)
		y += all.height(index)
	}
	if scrolls {
		l.bar.set(all.share(l.place), 1-all.inRows(all.end())/float64(all.rows))
	}
	repaint(l)
}

func (l *list) keepOnly(first, end int) {
	kept := make(map[int]*row, end-first)
	for index, r := range l.shown {
		if index >= first && index < end {
			kept[index] = r
		} else {
			l.spare = append(l.spare, r)
		}
	}
	l.shown = kept
}

func (l *list) rowAt(index int) *row {
	r := l.shown[index]
	if r != nil {
		return r
	}
	if last := len(l.spare) - 1; last >= 0 {
		r, l.spare = l.spare[last], l.spare[:last]
	} else {
		r = newRow()
	}
	r.show(l.games.Game(index), l.settings.Current().Palette)
	r.OnPressed = func() { l.pressed(index, r.held) }
	l.shown[index] = r
	return r
}

// Refresh also drops the spare rows, which would miss a change of theme.
func (l *list) Refresh() {
	l.spare = nil
	l.BaseWidget.Refresh()
}

// repaint spares the rows a Refresh, which would lay out all their text again.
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
