package export

import (
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/controls"
)

const pgn, earlier = "1. e4 *\n", "1. d4 *\n"

var errUnreadable = errors.New("a game cannot be read")

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(theme.New())
	m.Run()
}

type files map[string]string

type driver struct {
	uitest.User
	t            *testing.T
	folder, data string
	work         *apptest.Tasks
	canvas       fyne.Canvas
}

// ask opens the dialog on a folder that holds old.pgn, for an export that writes some words and then may fail.
func ask(t *testing.T, written string, failure error) driver {
	t.Helper()
	window := test.NewTempWindow(t, widget.NewLabel(""))
	window.Resize(fyne.NewSize(1000, 700))
	runner, work := apptest.NewRunner(t)
	data := t.TempDir()
	Exporter{Window: window, Tasks: runner, Settings: settings.Open(data), Tell: func(string) {}}.AskFor("", NameFor(7), Small(func(w io.Writer) error {
		_, err := io.WriteString(w, written)
		return errors.Join(err, failure)
	}))
	d := driver{uitest.At(t, window), t, t.TempDir(), data, work, window.Canvas()}
	apptest.Must(t, os.WriteFile(filepath.Join(d.folder, "old.pgn"), []byte(earlier), 0o600))
	d.Fields()[0].SetText(d.folder)
	return d
}

func (d driver) saveAs(name string) {
	d.Fields()[1].SetText(name)
	d.Press("action.save")
}

func (d driver) want(open bool, want files) {
	d.t.Helper()
	entries, err := os.ReadDir(d.folder)
	apptest.Must(d.t, err)
	got := files{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(d.folder, entry.Name()))
		apptest.Must(d.t, err)
		got[entry.Name()] = string(content)
	}
	if !maps.Equal(got, want) || d.InDialog() != open {
		d.t.Errorf("files %q with the dialog open = %v, want %q and %v", got, d.InDialog(), want, open)
	}
}

func TestEnterSavesUnderTheSuggestedName(t *testing.T) {
	d := ask(t, pgn, nil)
	d.Key(fyne.KeyReturn)
	d.want(false, files{"old.pgn": earlier, "rookery-room-7.pgn": pgn})
}

func TestTheExtensionIsAddedOnlyWhereItIsMissing(t *testing.T) {
	for name, typed := range map[string]string{"대국 #1.pgn": " 대국 #1 ", "GAME.PGN": "GAME.PGN"} {
		d := ask(t, pgn, nil)
		d.saveAs(typed)
		d.want(false, files{"old.pgn": earlier, name: pgn})
	}
}

func TestAFileIsReplacedOnlyAfterAsking(t *testing.T) {
	d := ask(t, pgn, nil)
	d.saveAs("old")
	d.WantWords(filepath.Join(d.folder, "old.pgn"))
	d.Press("action.cancel")
	d.want(true, files{"old.pgn": earlier})
	d.saveAs("old")
	d.Press("action.replace")
	d.want(false, files{"old.pgn": pgn})
}

func TestAFailedExportLeavesTheFileAlone(t *testing.T) {
	d := ask(t, "", errUnreadable)
	d.saveAs("old")
	d.Press("action.replace")
	d.WantWords(errUnreadable.Error())
	d.want(true, files{"old.pgn": earlier})
}

func TestAnIncompleteExportIsSavedAndSaysWhy(t *testing.T) {
	d := ask(t, pgn, errUnreadable)
	d.saveAs("new")
	d.WantWords(errUnreadable.Error())
	d.want(true, files{"old.pgn": earlier, "new.pgn": pgn})
}

func TestABadNameOrFolderSaysWhy(t *testing.T) {
	d := ask(t, pgn, nil)
	for _, name := range []string{"", "  ", `a\b`} {
		d.saveAs(name)
		d.WantWords(text.Get("export.bad-name"))
	}
	for _, name := range []string{"missing", "old.pgn"} {
		folder := filepath.Join(d.folder, name)
		d.Fields()[0].SetText(folder)
		d.saveAs("game")
		d.WantWords(text.Format("export.no-folder", text.Args{"Text": text.Quote(folder)}))
	}
	d.want(true, files{"old.pgn": earlier})
}

func TestCopyNeedsNoFile(t *testing.T) {
	d := ask(t, pgn, nil)
	d.Press("export.copy")
	d.want(false, files{"old.pgn": earlier})
	if got := fyne.CurrentApp().Clipboard().Content(); got != pgn {
		t.Errorf("the clipboard holds %q", got)
	}
}

func TestEscapeCancelsAndLeavesNoFile(t *testing.T) {
	d := ask(t, pgn, nil)
	d.work.Hold()
	d.saveAs("new")
	controls.CloseDialog(d.canvas)
	d.work.Release()
	d.want(false, files{"old.pgn": earlier})
}

func TestALateCancelLeavesTheClipboardAlone(t *testing.T) {
	d := ask(t, pgn, nil)
	clipboard := fyne.CurrentApp().Clipboard()
	clipboard.SetContent(earlier)
	d.work.HoldAnswers()
	d.Press("export.copy")
	d.Press("action.cancel")
	d.work.Release()
	if clipboard.Content() != earlier {
		t.Errorf("the clipboard holds %q", clipboard.Content())
	}
}

// cancelledOnceFlushed ends when the draft in a folder has reached the disk.
type cancelledOnceFlushed struct {
	context.Context
	folder string
}

func (c cancelledOnceFlushed) Err() error {
	drafts, err := filepath.Glob(filepath.Join(c.folder, ".rookery-*", "draft"))
	for _, draft := range drafts {
		if info, err := os.Stat(draft); err == nil && info.Size() > 0 {
			return context.Canceled
		}
	}
	return err
}

func TestACancelWhileTheDiskIsBusyLeavesTheFileAlone(t *testing.T) {
	d := ask(t, pgn, nil)
	j := job{ctx: cancelledOnceFlushed{t.Context(), d.folder}, source: Text(pgn)}
	if err := j.toFile(filepath.Join(d.folder, "old.pgn")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	d.want(true, files{"old.pgn": earlier})
}

func TestTooMuchForTheClipboardSaysSo(t *testing.T) {
	d := ask(t, strings.Repeat(" ", clipboardLimit+1), nil)
	d.Press("export.copy")
	d.WantWords(text.Get("export.too-much"))
}
