package ui

import (
	"os"
	"path/filepath"
	"testing"

	"rookery/core/backup"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

func TestARestoredBackupBringsItsGamesAndSettingsIntoTheOpenWindow(t *testing.T) {
	there, file := t.TempDir(), filepath.Join(t.TempDir(), "all.db")
	d := openWindow(t, there)
	d.startWith("e4")
	apptest.Must(t, d.Settings.Update(func(s *settings.Settings) { s.Palette = settings.Moss }))
	apptest.Must(t, backup.Save(t.Context(), there, file))
	d.shutDown()

	d = openWindow(t, t.TempDir())
	d.startWith("d4")
	d.Restore(file, d.window.backups.restored)
	d.WantWords(text.Format("restore.games", text.Args{"Count": "1"}))
	d.WantStored(1, "d4 *")
	d.WantStored(2, "e4 *")
	if got := d.Settings.Current().Palette; got != settings.Moss {
		t.Errorf("the board is %v", got)
	}
}

func TestALostLibraryIsOfferedBackOnTheFirstScreen(t *testing.T) {
	folder := t.TempDir()
	d := openWindow(t, folder)
	d.watched.Clipboard().SetContent(`[White "Zed"] 1. e4 *`)
	d.pick("menu.paste")
	d.shutDown()
	apptest.Must(t, os.Remove(filepath.Join(folder, "library.db")))

	d = openWindow(t, folder)
	d.window.backups.checkLibrary()
	d.WantWords(text.Get("damage.library-missing"))
	d.Press("action.restore")
	d.WantWords("Zed")
}
