//go:build unix

package chooser

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"golang.org/x/sys/unix"

	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

func TestPipesAndDevicesAreNeitherListedNorChosen(t *testing.T) {
	d := newDriver(t)
	apptest.Must(t, unix.Mkfifo(filepath.Join(d.folder, "pipe"), 0o600))
	for link, target := range map[string]string{"to-pipe": "pipe", "to-device": os.DevNull, "loop": "loop", "to-file": "a.zip", "to-folder": "sub"} {
		apptest.Must(t, os.Symlink(target, filepath.Join(d.folder, link)))
	}
	for _, name := range []string{"pipe", "to-pipe", "to-device"} {
		d.askForFile()
		d.wantRows("sub", "to-folder", "a.zip", "B.pgn", "to-file")
		d.TypeLine(name)
		d.WantWords(text.Get("library.not-a-file"))
		d.Key(fyne.KeyEscape)
		d.askForFolder()
		d.TypeLine(name)
		d.WantWords(text.Get("chooser.not-a-folder"))
		d.Key(fyne.KeyEscape)
	}
	if d.chosen != "" {
		t.Errorf("chose %q", d.chosen)
	}
}

func TestATerminalsEscapesAreUndoneUnlessTheyAreInTheName(t *testing.T) {
	for typed, name := range map[string]string{`my\ games\ \(1\).pgn `: "my games (1).pgn", `"odd" `: `"odd" `, "~": "~"} {
		d := newDriver(t)
		apptest.Must(t, os.WriteFile(filepath.Join(d.folder, name), nil, 0o600))
		d.askForFile()
		d.paste(typed)
		d.wantChosen(name)
	}
}
