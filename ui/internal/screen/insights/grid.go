package insights

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// grid sets cards in pairs of one height where there is room, and otherwise one below the other.
type grid struct{ columns int }

func newGrid(cards ...fyne.CanvasObject) *fyne.Container { return container.New(&grid{1}, cards...) }

func heightOf(row []fyne.CanvasObject) (height float32) {
	for _, card := range row {
		height = max(height, card.MinSize().Height)
	}
	return height
}

func (g *grid) MinSize(cards []fyne.CanvasObject) fyne.Size {
	height := -theme.Margin
	for row := range slices.Chunk(cards, g.columns) {
		height += heightOf(row) + theme.Margin
	}
	return fyne.NewSize(0, height)
}

func (g *grid) Layout(cards []fyne.CanvasObject, size fyne.Size) {
	const narrowest = 540
	g.columns = 1
	if size.Width >= 2*narrowest {
		g.columns = 2
	}
	step, y := (size.Width+theme.Margin)/float32(g.columns), float32(0)
	for row := range slices.Chunk(cards, g.columns) {
		for _, card := range row {
			card.Resize(fyne.NewSize(step-theme.Margin, card.Size().Height)) // Wrapped text needs a width before it knows its height.
		}
		height := heightOf(row)
		for i, card := range row {
			controls.Place(card, float32(i)*step, y, step-theme.Margin, height)
		}
		y += height + theme.Margin
	}
}
