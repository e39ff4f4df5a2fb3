package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/theme"
)

// Switch is a sliding knob over a caption. It reports a press, and its owner calls Set.
type Switch struct {
	Pressable
	on     bool
	track  canvas.Rectangle
	knob   canvas.Circle
	slider *fyne.Container
}

// NewSwitch returns a switch that is off.
func NewSwitch(caption string, pressed func()) *Switch {
	s := &Switch{}
	s.slider = Custom(fyne.NewSize(32, 18), s.layout, &s.track, &s.knob)
	s.Extend(s, Inset(4, 2, Column(0, nil, container.NewCenter(s.slider), NewText(caption, Caption.Aligned(fyne.TextAlignCenter)))), pressed)
	return s
}

// Set moves the knob.
func (s *Switch) Set(on bool) {
	if s.on != on {
		s.on = on
		s.slider.Refresh()
	}
}

func (s *Switch) layout(size fyne.Size) {
	const rim = 2
	fill, x := fynetheme.ColorNameInputBorder, float32(rim)
	if s.on {
		fill, x = fynetheme.ColorNamePrimary, size.Width-size.Height+rim
	}
	s.track.FillColor, s.track.CornerRadius = theme.Color(fill), size.Height/2
	s.knob.FillColor = theme.Color(fynetheme.ColorNameForegroundOnPrimary)
	s.track.Resize(size)
	Place(&s.knob, x, rim, size.Height-2*rim, size.Height-2*rim)
}
