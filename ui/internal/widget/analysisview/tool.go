package analysisview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/widget/controls"
)

// tool is a button no higher than a line of moves.
type tool struct {
	*controls.Pressable
	line  *fyne.Container
	icon  *widget.Icon
	label *controls.Text
}

func newTool(icon fyne.Resource, pressed func()) *tool {
	const iconSide = 16
	t := &tool{icon: widget.NewIcon(icon), label: controls.NewText("", nameStyle)}
	t.line = controls.Row(2, nil, container.NewGridWrap(fyne.NewSquareSize(iconSide), t.icon), t.label)
	t.Pressable = controls.NewPressable(controls.Inset(3, 1, t.line), pressed)
	return t
}

func (t *tool) set(icon fyne.Resource, label string) {
	if t.icon.Resource != icon {
		t.icon.SetResource(icon)
	}
	t.label.Set(label)
	controls.Arrange(t.line)
}
