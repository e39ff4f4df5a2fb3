package ui

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"rookery/core/library"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

// leftUnsaved returns a data folder on which a run has ended with a game and a study that it could not save.
func leftUnsaved(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	obstacles := []string{filepath.Join(folder, "rooms.db"), filepath.Join(folder, "library.db")}
	d := openWindow(t, folder)
	for _, obstacle := range obstacles {
		apptest.Must(t, os.Mkdir(obstacle, 0o700))
	}
	d.startWith("e4")
	d.pick("study.analysis")
	d.TypeLine("d4!")
	d.pick("menu.quit")
	d.WantWords(text.RecoveryKept(d.RecoveryFolder()))
	d.window.stopped()
	if err := d.Close(); !errors.As(err, new(*app.UnsavedError)) {
		t.Fatalf("closing gave %v", err)
	}
	for _, obstacle := range obstacles {
		apptest.Must(t, os.Remove(obstacle))
	}
	return folder
}

func bothOffered() string {
	return text.Count("recovery.games", 1) + " " + text.Count("recovery.studies", 1)
}

func TestUnsavedWorkIsOfferedUntilItIsRestored(t *testing.T) {
	folder := leftUnsaved(t)
	d := openWindow(t, folder)
	d.Press("recovery.later")
	d.WantNoWords(bothOffered())

	d = openWindow(t, folder)
	d.WantWords(bothOffered())
	d.Press("recovery.restore")
	d.WantWords(text.Get("recovery.restored"))
	d.WantStored(1, "e4 *")
	if listed, err := d.Library.List(t.Context(), library.Query{}); err != nil || listed.Len() != 2 {
		t.Errorf("%d games are listed (%v)", listed.Len(), err)
	}
	openWindow(t, folder).WantNoWords(bothOffered())
}

func TestUnsavedWorkIsDiscardedOnlyAfterAQuestion(t *testing.T) {
	d := openWindow(t, leftUnsaved(t))
	d.Press("recovery.discard")
	if !d.Recovery.Offer().Restorable() {
		t.Fatal("it went without a question")
	}
	d.Press("recovery.discard")
	if d.Recovery.Offer().Restorable() {
		t.Error("it is still offered")
	}
}
