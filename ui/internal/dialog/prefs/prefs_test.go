package prefs

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
)

func TestTheAnalysisEngineCanBeChosenOnceAnEngineIsAdded(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	window := test.NewTempWindow(t, widget.NewLabel(""))
	window.Resize(fyne.NewSize(800, 600))
	user, file := uitest.At(t, window), settings.Open(t.TempDir())

	Show(window, file, "", nil)
	user.WantNoWords(text.Get("settings.analyst"))
	user.Press("action.done")

	apptest.Must(t, file.AddEngine(settings.Engine{Name: "Fish", Path: "fish"}))
	Show(window, file, "", nil)
	user.Choose("Fish")
	if file.Current().AnalysisEngine != "Fish" {
		t.Errorf("the analysis engine is %q, want Fish", file.Current().AnalysisEngine)
	}
	user.Choose(text.Get("settings.analyst.built-in"))
	if file.Current().AnalysisEngine != "" {
		t.Errorf("the analysis engine is %q, want the built-in engine", file.Current().AnalysisEngine)
	}
}
