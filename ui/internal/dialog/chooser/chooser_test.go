package chooser

import (
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"rookery/ui/internal/app/task"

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
	tasks          *task.Runner
	work           *apptest.Tasks
}

func newDriver(t *testing.T) *driver {
	t.Helper()
	window := test.NewTempWindow(t, widget.NewLabel(""))
	window.Resize(fyne.NewSize(800, 600))
	d := &driver{User: uitest.At(t, window), t: t, window: window, folder: t.TempDir(), saved: settings.Open(t.TempDir())}
	d.tasks, d.work = apptest.NewRunner(t)
	apptest.Must(t, os.Mkdir(filepath.Join(d.folder, "sub"), 0o700))
	for _, name := range []string{"B.pgn", "a.zip", ".secret", "sub/대국"} {
		apptest.Must(t, os.WriteFile(filepath.Join(d.folder, name), nil, 0o600))
	}
	apptest.Must(t, d.saved.Update(func(s *settings.Settings) { s.OpenFolder = d.folder }))
	return d
}

func (d *driver) askForFile() {
	File(d.window, d.tasks, "", d.saved, func(path string) { d.chosen = path })
}

func (d *driver) askForFolder() {
	Folder(d.window, d.tasks, "", d.folder, func(path string) { d.chosen = path })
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

func (d *driver) paste(typed string) {
	d.window.Canvas().Focused().(*nameField).SetText(typed)
	d.Key(fyne.KeyReturn)
}

func TestAPathIsTakenAsPeoplePasteIt(t *testing.T) {
	const name = "sub/my games #1 (대국).pgn"
	d := newDriver(t)
	whole, home := filepath.Join(d.folder, name), xdg.Home
	xdg.Home = d.folder
	t.Cleanup(func() { xdg.Home = home })
	apptest.Must(t, os.WriteFile(whole, nil, 0o600))
	address := "/" + strings.TrimPrefix(filepath.ToSlash(whole), "/")
	encoded := (&url.URL{Path: address}).EscapedPath()
	for _, typed := range []string{
		whole, "  " + whole + " \n", `"` + whole + `"`, "'" + whole + "' ", "“" + whole + "”", "~/" + name, `"~/` + name + `"`, "$HOME/" + name,
		"file://" + encoded + "\r\n", "FILE://localhost" + encoded, "file:" + encoded, "file://" + address, "../" + name, `"my games #1 (대국).pgn"`,
	} {
		d.chosen = ""
		d.askForFile()
		d.paste(typed)
		d.wantChosen(name)
	}
}

func TestAPastedFolderIsEnteredAndAMissingPathIsNamedInFull(t *testing.T) {
	d := newDriver(t)
	d.askForFile()
	d.paste(` "` + filepath.Join(d.folder, "sub") + `/" `)
	d.wantRows("대국")
	for _, missing := range []string{filepath.Join(d.folder, "gone", "B.pgn"), filepath.Join(d.folder, "B.pgn", "B.pgn")} {
		d.paste(missing)
		d.WantWords(missing + ": " + text.Get("chooser.missing"))
	}
	for _, odd := range []string{"file:", "file:/", "file://", `"`, `""`, "%"} {
		d.paste(odd)
	}
	if d.chosen != "" {
		t.Errorf("chose %q", d.chosen)
	}
}

func TestASlowFolderKeepsWhatIsTypedAndCanBeLeft(t *testing.T) {
	d := newDriver(t)
	d.work.Hold()
	d.askForFile()
	d.work.Pass(time.Second)
	d.WantWords(text.Get("chooser.reading"))
	test.Type(d.window.Canvas().Focused(), "pgn")
	d.work.Release()
	d.wantRows("B.pgn")
	d.WantNoWords(text.Get("chooser.reading"))

	d.work.HoldAnswers()
	d.Key(fyne.KeyReturn)
	d.Press("action.cancel")
	d.work.Release()
	if d.chosen != "" {
		t.Errorf("chose %q after Cancel", d.chosen)
	}
}
