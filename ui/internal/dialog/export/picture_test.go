package export

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/boardview"
)

func TestAPictureIsSavedAnnouncedAndItsFolderRemembered(t *testing.T) {
	window := test.NewTempWindow(t, widget.NewLabel(""))
	window.Resize(fyne.NewSize(1000, 700))
	folder, chosen, told := t.TempDir(), settings.Open(t.TempDir()), ""
	runner, _ := apptest.NewRunner(t)
	exporter := Exporter{Window: window, Tasks: runner, Settings: chosen, Tell: func(words string) { told = words }}
	exporter.AskPicture(boardview.Snapshot{})
	user := uitest.At(t, window)
	if name := user.Fields()[1]; name.CursorColumn != len(name.Text) {
		t.Errorf("the caret is at %d in %q", name.CursorColumn, name.Text)
	}
	user.Fields()[0].SetText(folder)
	user.Fields()[1].SetText("board")
	user.Press("action.save")

	content, err := os.ReadFile(filepath.Join(folder, "board.png"))
	apptest.Must(t, err)
	_, err = png.Decode(bytes.NewReader(content))
	apptest.Must(t, err)
	if remembered := chosen.Current().ExportFolder; user.InDialog() || !strings.Contains(told, "board.png") || remembered != folder {
		t.Errorf("dialog open = %v, told %q, remembered %q", user.InDialog(), told, remembered)
	}
}
