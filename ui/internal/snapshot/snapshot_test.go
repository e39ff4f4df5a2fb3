package snapshot

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rookery/ui/internal/boardview"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
)

func saveAs(t *testing.T, folder, name string) uitest.User {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	window := test.NewTempWindow(t, nil)
	window.Resize(fyne.NewSize(800, 600))
	Ask(window, boardview.Still{})
	user := uitest.At(t, window)
	user.Fields()[0].SetText(folder)
	user.Fields()[1].SetText(name)
	user.Press("export.save")
	return user
}

func isPicture(t *testing.T, path string) bool {
	content, err := os.ReadFile(path)
	uitest.Must(t, err)
	_, err = png.Decode(bytes.NewReader(content))
	return err == nil
}

func TestThePictureIsSavedWithItsExtension(t *testing.T) {
	folder := t.TempDir()
	if user := saveAs(t, folder, "board"); user.InDialog() || !isPicture(t, filepath.Join(folder, "board.png")) {
		t.Error("the picture was not saved")
	}
}

func TestAFileIsReplacedOnlyAfterAsking(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.png")
	uitest.Must(t, os.WriteFile(path, []byte("old"), 0o600))
	user := saveAs(t, filepath.Dir(path), "old.png")
	if isPicture(t, path) {
		t.Error("the file was replaced without asking")
	}
	if user.Press("action.replace"); !isPicture(t, path) {
		t.Error("the file was not replaced")
	}
}

func TestABadNameOrFolderIsRefused(t *testing.T) {
	saveAs(t, t.TempDir(), "a/b").WantWords(text.Get("export.bad-name"))
	missing := filepath.Join(t.TempDir(), "x")
	saveAs(t, missing, "board").WantWords(text.Format("export.no-folder", text.Args{"Text": text.Quote(missing)}))
}
