package chooser

import (
	"os"
	"path/filepath"
	"slices"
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

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(theme.New())
	m.Run()
}

type driver struct {
	uitest.User
	t              *testing.T
	window         fyne.Window
	folder, chosen string
	saved          *settings.File
}

func newDriver(t *testing.T) *driver {
	t.Helper()
	window := test.NewTempWindow(t, widget.NewLabel(""))
	window.Resize(fyne.NewSize(800, 600))
	d := &driver{User: uitest.At(t, window), t: t, window: window, folder: t.TempDir(), saved: settings.Open(t.TempDir())}
	apptest.Must(t, os.Mkdir(filepath.Join(d.folder, "sub"), 0o700))
	for _, name := range []string{"B.pgn", "a.zip", ".secret", "sub/대국"} {
		apptest.Must(t, os.WriteFile(filepath.Join(d.folder, name), nil, 0o600))
	}
	apptest.Must(t, d.saved.Update(func(s *settings.Settings) { s.OpenFolder = d.folder }))
	return d
}

func (d *driver) askForFile() { File(d.window, "", d.saved, func(path string) { d.chosen = path }) }

func (d *driver) askForFolder() {
	Folder(d.window, "", d.folder, func(path string) { d.chosen = path })
}

func (d *driver) wantRows(want ...string) {
	d.t.Helper()
	var got []string
	for _, r := range uitest.VisibleIn[*row](d.Front()) {
		got = append(got, r.name.String())
	}
	if !slices.Equal(got, want) {
		d.t.Errorf("listed %q, want %q", got, want)
	}
}

func (d *driver) wantChosen(name string) {
	d.t.Helper()
	if want := filepath.Join(d.folder, name); d.chosen != want || d.InDialog() {
		d.t.Errorf("chose %q, want %q", d.chosen, want)
	}
}

func TestClicksChooseAFileAndItsFolderIsRemembered(t *testing.T) {
	d := newDriver(t)
	d.askForFile()
	d.wantRows("sub", "a.zip", "B.pgn")
	d.PressLabel("sub")
	d.PressLabel("sub")
	d.PressLabel("대국")
	d.Press("action.open")
	d.wantChosen("sub/대국")
	d.saved = settings.Open(d.saved.Folder())
	d.askForFile()
	d.wantRows("대국")
}

func TestKeysChooseAFile(t *testing.T) {
	for want, lines := range map[string][]string{"B.pgn": {"PGN"}, "sub/대국": {"su", "대"}, "a.zip": {"sub", "..", "a.zip"}, ".secret": {".s"}} {
		d := newDriver(t)
		d.askForFile()
		for _, line := range lines {
			d.TypeLine(line)
		}
		d.wantChosen(want)
	}
	d := newDriver(t)
	d.askForFile()
	for _, key := range []fyne.KeyName{fyne.KeyPageDown, fyne.KeyUp, fyne.KeyReturn} {
		d.Key(key)
	}
	d.wantChosen("a.zip")
	d.askForFile()
	d.TypeLine(filepath.Join(d.folder, "sub", "대국"))
	d.wantChosen("sub/대국")
}

func TestAMissingFileIsNotChosen(t *testing.T) {
	d := newDriver(t)
	d.askForFile()
	d.Press("action.open")
	d.TypeLine("gone")
	d.WantWords(text.Get("chooser.missing"))
	d.Key(fyne.KeyEscape)
	if d.InDialog() || d.chosen != "" {
		t.Errorf("chose %q", d.chosen)
	}
}

func TestAFolderIsChosenOrMade(t *testing.T) {
	d := newDriver(t)
	d.askForFolder()
	d.wantRows("sub")
	d.PressLabel("sub")
	d.Press("chooser.choose")
	d.wantChosen("sub")
	d.askForFolder()
	test.Type(d.window.Canvas().Focused(), " new")
	d.Press("chooser.new-folder")
	d.Key(fyne.KeyReturn)
	d.wantChosen("new")
}
