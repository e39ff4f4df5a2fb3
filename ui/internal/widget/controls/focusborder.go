package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/theme"
)

// brightFocus gives an entry the outline that other controls have when focused.
// Fyne uses the primary colour, which in the dark theme is dimmer than an unfocused border.
type brightFocus struct{ fyne.WidgetRenderer }

func (r brightFocus) Refresh() {
	r.WidgetRenderer.Refresh()
	for _, object := range r.Objects() {
		if border, ok := object.(*canvas.Rectangle); ok && border.StrokeColor == theme.Color(fynetheme.ColorNamePrimary) {
			border.StrokeColor = theme.Color(theme.AccentText)
			border.Refresh()
		}
	}
}
