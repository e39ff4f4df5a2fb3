//go:build unix

package export

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

func TestOnlyAnOrdinaryFileIsReplaced(t *testing.T) {
	d := ask(t, pgn, nil)
	apptest.Must(t, unix.Mkfifo(filepath.Join(d.folder, "pipe.pgn"), 0o600))
	apptest.Must(t, os.Symlink("pipe.pgn", filepath.Join(d.folder, "link.pgn")))
	apptest.Must(t, os.Mkdir(filepath.Join(d.folder, "folder.pgn"), 0o700))
	for _, name := range []string{"pipe", "link", "folder"} {
		d.saveAs(name)
		d.WantWords(text.Get("export.not-a-file"))
	}
}

func TestNoFileOfTheDataFolderIsReplaced(t *testing.T) {
	d := ask(t, pgn, nil)
	inner, link := filepath.Join(d.data, "unsaved"), filepath.Join(d.folder, "link")
	apptest.Must(t, os.Mkdir(inner, 0o700))
	apptest.Must(t, os.Symlink(inner, link))
	for _, folder := range []string{d.data, inner, link} {
		apptest.Must(t, os.WriteFile(filepath.Join(folder, "kept.pgn"), []byte(earlier), 0o600))
		d.Fields()[0].SetText(folder)
		d.saveAs("kept")
		d.WantWords(text.Get("export.data-folder"))
	}
}
