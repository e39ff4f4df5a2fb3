package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Above puts notices over a screen, which gives up the height that they take.
// They never enlarge the window: before it has its width, they would ask for
// a line for every word.
func Above(notices, screen fyne.CanvasObject) *fyne.Container {
	return container.New(above{column{stretch: screen}}, notices, screen)
}

type above struct{ column }

func (a above) MinSize([]fyne.CanvasObject) fyne.Size { return a.stretch.MinSize() }

// SquareOver puts the largest square that fits over another object. Let it stretch in a Column.
func SquareOver(gap float32, square, below fyne.CanvasObject) *fyne.Container {
	return container.New(squareOver(gap), square, below)
}

type squareOver float32

func (gap squareOver) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[1].MinSize().AddWidthHeight(0, float32(gap))
}

func (gap squareOver) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	below := objects[1].MinSize().Height
	side := max(0, min(size.Width, size.Height-below-float32(gap)))
	Place(objects[0], float32(int((size.Width-side)/2)), 0, side, side)
	Place(objects[1], 0, side+float32(gap), size.Width, below)
}
