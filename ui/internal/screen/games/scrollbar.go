package games

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/widget/controls"
)

const barWidth = 14

// scrollBar works in fractions of its length. A press on the track moves the thumb there.
type scrollBar struct {
	widget.BaseWidget
	moved func(fraction float64)
	thumb *controls.Surface
	// grip is where on the thumb the pointer holds it.
	grip float32
}

func newScrollBar(moved func(fraction float64)) *scrollBar {
	b := &scrollBar{moved: moved, thumb: controls.NewSurface(fynetheme.ColorNameScrollBar, container.NewWithoutLayout())}
	b.ExtendBaseWidget(b)
	return b
}

func (b *scrollBar) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(b.thumb))
}

func (b *scrollBar) set(fraction, inView float64) {
	const shortest, width = 32, 8
	length := max(shortest, b.Size().Height*float32(inView))
	controls.Place(b.thumb, barWidth-width, (b.Size().Height-length)*float32(fraction), width, length)
}

func (b *scrollBar) MouseDown(event *desktop.MouseEvent) {
	b.grip = event.Position.Y - b.thumb.Position().Y
	if b.grip < 0 || b.grip > b.thumb.Size().Height {
		b.grip = b.thumb.Size().Height / 2
		b.follow(event.Position)
	}
}

func (*scrollBar) MouseUp(*desktop.MouseEvent) {}

func (b *scrollBar) Dragged(event *fyne.DragEvent) { b.follow(event.Position) }

func (*scrollBar) DragEnd() {}

func (b *scrollBar) follow(pointer fyne.Position) {
	b.moved(float64((pointer.Y - b.grip) / max(1, b.Size().Height-b.thumb.Size().Height)))
}
