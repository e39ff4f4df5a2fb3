package controls

import (
	"testing"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"rookery/core/settings"
	"rookery/ui/internal/theme"
)

func TestAFocusedFieldHasTheBrightOutline(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.For(settings.Dark))
	field := NewField("", func() {})
	test.NewTempWindow(t, field).Canvas().Focus(field)
	for _, object := range test.WidgetRenderer(field).Objects() {
		if border, ok := object.(*canvas.Rectangle); ok && border.StrokeColor == theme.Color(theme.AccentText) {
			return
		}
	}
	t.Error("no border is in the accent's text colour")
}
