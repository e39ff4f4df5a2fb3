package play

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// clockFace shows one side's time. The running one is filled and bold.
type clockFace struct {
	surface *controls.Surface
	side    board.Color
	digits  *controls.Text
}

func newClockFace(side board.Color) *clockFace {
	const width = 72
	f := &clockFace{side: side, digits: controls.NewText("", controls.Headline)}
	f.surface = controls.NewSurface(theme.Panel, controls.Inset(8, 2, controls.Wide(width, f.digits)))
	f.surface.Hidden = true
	return f
}

func (f *clockFace) show(control clock.Control, c clock.Clock) {
	controls.SetVisible(f.surface, control.Timed())
	if !control.Timed() {
		return
	}
	side, ticking := c.Ticking()
	left, style, fill := c.Left()[f.side], controls.Headline.Aligned(fyne.TextAlignCenter), theme.Panel
	style.Bold = ticking && side == f.side
	switch low := left <= control[f.side].LowTime(); {
	case style.Bold && low:
		fill, style.Color = fynetheme.ColorNameError, fynetheme.ColorNameForegroundOnError
	case style.Bold:
		fill, style.Color = fynetheme.ColorNamePrimary, fynetheme.ColorNameForegroundOnPrimary
	case low:
		style.Color = fynetheme.ColorNameError
	}
	f.surface.SetFill(fill)
	f.digits.SetStyle(style)
	f.digits.Set(text.TimeLeft(left))
}
