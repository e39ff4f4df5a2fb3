package prefs

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
)

func TestTheAnalystCanBeChosenOnceAnEngineIsAdded(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	window := test.NewTempWindow(t, widget.NewLabel(""))
	window.Resize(fyne.NewSize(800, 600))
	user, file := uitest.At(t, window), settings.Open(t.TempDir())

	Show(window, file, "", nil)
	user.WantNoWords(text.Get("settings.analyst"))
	user.Press("action.done")

	uitest.Must(t, file.AddEngine(settings.Engine{Name: "Fish", Path: "fish"}))
	Show(window, file, "", nil)
	user.Choose("Fish")
	if file.Current().Analyst != "Fish" {
		t.Errorf("the analyst is %q, want Fish", file.Current().Analyst)
	}
	user.Choose(text.Get("settings.analyst.built-in"))
	if file.Current().Analyst != "" {
		t.Errorf("the analyst is %q, want the built-in engine", file.Current().Analyst)
	}
}
