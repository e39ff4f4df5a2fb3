package ui

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rookery/core/library"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

// openUnwritable puts a file where the data folder should go, which stops even an administrator.
func openUnwritable(t *testing.T) (d driver, mend func()) {
	t.Helper()
	obstacle := filepath.Join(t.TempDir(), "data")
	d = openWindow(t, obstacle)
	apptest.Must(t, os.RemoveAll(obstacle))
	apptest.Must(t, os.WriteFile(obstacle, nil, 0o600))
	return d, func() { apptest.Must(t, os.Remove(obstacle)) }
}

// alteredFolder had "1. e4" in room 1, and a backup of it, before its database was altered.
func alteredFolder(t *testing.T, alter func(content []byte)) (folder, database string, content []byte) {
	t.Helper()
	folder = t.TempDir()
	earlier := apptest.Open(t, folder)
	earlier.Seed("e4")
	apptest.Must(t, earlier.Close())
	found, err := filepath.Glob(filepath.Join(folder, "*.db"))
	if err != nil || len(found) != 1 {
		t.Fatalf("databases %q: %v", found, err)
	}
	content, err = os.ReadFile(found[0])
	apptest.Must(t, err)
	alter(content)
	apptest.Must(t, os.WriteFile(found[0], content, 0o600))
	return folder, found[0], content
}

func (d driver) wantNoBanner() {
	d.t.Helper()
	if words := uitest.WordsIn(d.window.banners.content); len(words) > 0 {
		d.t.Errorf("a banner says %q", words)
	}
}

func (d driver) wantCopied(moves ...string) {
	d.t.Helper()
	d.Press("export.copy")
	for _, want := range moves {
		if got := d.watched.Clipboard().Content(); !strings.Contains(got, want) {
			d.t.Errorf("%q is not in the export:\n%s", want, got)
		}
	}
}

func TestTheMenusExportOneGameOrAll(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4")
	d.startWith("d4")
	d.pick("menu.export")
	d.wantCopied("1. d4 *")
	d.pick("menu.export-all")
	d.wantCopied("1. e4 *", "1. d4 *")
	d.WantWords(text.Get("export.copied"))
}

func TestNotSavingStaysUpUntilSavingCatchesUp(t *testing.T) {
	d, mend := openUnwritable(t)
	d.startWith("e4", "e5")
	d.startWith("d4")
	for _, screen := range []text.Key{"games.title", "action.set-up", "rail.play"} {
		d.pick(screen)
		d.WantWords(text.Get("storage.not-saving"))
	}
	d.Press("action.export")
	d.wantCopied("1. e4 e5 *", "1. d4 *")
	d.Press("action.ok")
	d.WantWords(text.Get("storage.not-saving"))

	mend()
	d.Pass(d.Config.SaveRetry)
	d.wantNoBanner()
	d.WantWords(text.Room(2))
	d.WantStored(1, "e4 e5 *")
	d.WantStored(2, "d4 *")
}

func wipe(content []byte) { clear(content) }

func TestDamageIsToldAndTheBackupRestores(t *testing.T) {
	folder, _, _ := alteredFolder(t, wipe)
	d := openWindow(t, folder)
	d.WantWords(filepath.Join(folder, "damaged"))
	d.startWith("d4")
	d.Work.Hold()
	d.Press("action.restore")
	d.WantWords(text.Get("restore.running"))
	d.Work.Release()
	d.WantWords(text.Format("restore.games", text.Args{"Count": "1"}), text.Room(2))
	d.WantStored(1, "e4 *")
	d.WantStored(2, "d4 *")
	d.Press("action.ok")
	d.wantNoBanner()
}

func TestTheBackupIsOfferedUntilItIsDeclined(t *testing.T) {
	folder, _, _ := alteredFolder(t, wipe)
	openWindow(t, folder).shutDown()
	d := openWindow(t, folder)
	d.Press("action.no-thanks")
	d.wantNoBanner()
	openWindow(t, folder).wantNoBanner()
}

func TestANewerDatabaseIsRefusedAndLeftUntouched(t *testing.T) {
	const userVersionOffset, newer = 60, "newer Rookery"
	folder, database, before := alteredFolder(t, func(content []byte) {
		binary.BigEndian.PutUint32(content[userVersionOffset:], 9999)
	})
	d := openWindow(t, folder)
	d.WantWords(newer)
	d.startWith("d4")
	d.wantTitle("Black to move")
	d.WantWords(text.Get("storage.not-saving"), newer)
	if after, err := os.ReadFile(database); err != nil || !bytes.Equal(after, before) {
		t.Errorf("the database was changed (%v)", err)
	}
}

func TestACrashIsMentionedUntilItHasBeenRead(t *testing.T) {
	folder := t.TempDir()
	log := filepath.Join(folder, "crash.log")
	d := openConfigured(t, Config{Name: "Rookery", DataFolder: folder, CrashLog: log})
	d.startWith("e4")
	d.WantWords(text.Crash(log))
	d.Press("action.ok")
	d.wantNoBanner()
}

func TestGoodNewsIsLeftBehindButAProblemIsNot(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.pick("study.copy-fen")
	d.WantWords(text.Get("study.copied-fen"))
	d.pick("games.title")
	d.WantNoWords(text.Get("study.copied-fen"))

	d.window.Complain(library.ErrRemoved)
	d.pick("rail.play")
	d.WantWords(text.Explain(library.ErrRemoved))
}

func TestOnlyAGameInViewIsExported(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4")
	d.pick("games.title")
	d.pick("menu.export")
	if d.InDialog() {
		t.Error("Games offers to export the game in Play")
	}
	d.pick("study.analysis")
	d.pick("menu.export")
	if !d.InDialog() || d.Fields()[1].Text != "rookery-Analysis-board.pgn" {
		t.Errorf("a study is offered as %q", d.Fields()[1].Text)
	}
}
