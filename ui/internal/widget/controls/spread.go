package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Spread fills a line with objects. Each has the width that it needs and an even
// share of the rest, so more fit than in a grid.
func Spread(objects ...fyne.CanvasObject) *fyne.Container { return container.New(spread{}, objects...) }

type spread struct{ row }

func (s spread) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	share, x := (size.Width-s.MinSize(objects).Width)/float32(max(1, len(objects))), float32(0)
	for _, o := range objects {
		width := o.MinSize().Width + share
		Place(o, x, 0, width, size.Height)
		x += width
	}
}
