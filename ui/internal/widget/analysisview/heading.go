package analysisview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

const arrowSide = 18

var nameStyle = controls.Style{Size: fynetheme.SizeNameCaptionText, Color: theme.AccentText, Bold: true}

// heading is the engine's name, which is the button for choosing another, and its depth.
type heading struct {
	content     *fyne.Container
	button      *controls.Pressable
	name, depth *controls.Text
}

func newHeading(choose func(button fyne.CanvasObject)) *heading {
	h := &heading{name: controls.NewLine("", nameStyle), depth: controls.NewText("", controls.Caption)}
	arrow := container.NewGridWrap(fyne.NewSquareSize(arrowSide), widget.NewIcon(fynetheme.MenuDropDownIcon()))
	h.button = controls.NewPressable(controls.Row(0, h.name, h.name, arrow), func() { choose(h.button) })
	h.content = container.New(h, h.button, h.depth)
	return h
}

func (h *heading) show(name, depth string) {
	h.name.Set(name)
	h.depth.Set(depth)
	controls.Arrange(h.content)
}

func (h *heading) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, h.button.MinSize().Height)
}

// Layout keeps the arrow next to the name, and cuts a long name short before the depth.
func (h *heading) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	depth := h.depth.MinSize()
	controls.Place(h.button, 0, 0, max(0, min(h.name.FullWidth()+arrowSide, size.Width-depth.Width)), size.Height)
	controls.Place(h.depth, size.Width-depth.Width, (size.Height-depth.Height)/2, depth.Width, depth.Height)
}
