package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"rookery/ui/internal/theme"
)

// Page centres a screen's main part, no wider than is easy to read, with a side panel to its right unless that is nil or hidden.
func Page(widest float32, main, side fyne.CanvasObject) *fyne.Container {
	objects := slices.DeleteFunc([]fyne.CanvasObject{main, side}, func(o fyne.CanvasObject) bool { return o == nil })
	return Custom(fyne.Size{}, func(size fyne.Size) {
		sideWidth, height, room := PanelWidth(size.Width), size.Height-2*theme.Margin, size.Width-theme.Margin
		if side != nil && side.Visible() {
			room -= sideWidth + theme.Margin
		}
		width := min(room, widest)
		left := float32(int((room - width) / 2))
		Place(main, left, theme.Margin, width, height)
		if side != nil {
			Place(side, left+width+theme.Margin, theme.Margin, sideWidth, height)
		}
	}, objects...)
}

// ScrollStep returns how far a key scrolls a page of some height, or 0.
func ScrollStep(key fyne.KeyName, height float32) float32 {
	const line = 40
	return map[fyne.KeyName]float32{fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -height / 2, fyne.KeyPageDown: height / 2}[key]
}

// BarInMargin moves a scroll's bar off its content, into the margin of the panel that it is in.
func BarInMargin(scroll *container.Scroll) *fyne.Container {
	const gutter = theme.Margin - 3
	scroll.Content = container.New(layout.NewCustomPaddedLayout(0, 0, 0, gutter), scroll.Content)
	return Custom(fyne.Size{}, func(size fyne.Size) { scroll.Resize(size.AddWidthHeight(gutter, 0)) }, scroll)
}
