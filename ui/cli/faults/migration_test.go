package faults

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"rookery/core/store"
)

func firstRelease(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("../../../core/backup/testdata/first-release")))
	return folder
}

func TestAKilledMigrationLosesNothing(t *testing.T) {
	want := run(t, firstRelease(t), "", "export")
	wantInOrder(t, want, "My note on a room.", `[Room "4"]`, "My note on a game.")
	for _, name := range []string{"rooms.db", "library.db"} {
		// The kills come ever later, until one is too late, so they span the migration on any machine.
		for delay, late := time.Duration(0), false; !late; delay = 2*delay + time.Millisecond/2 {
			folder := firstRelease(t)
			end := killMigration(t, filepath.Join(folder, name), delay)
			late = end.stdout+end.stderr != ""
			if got := run(t, folder, "", "export"); got != want || store.Damages(folder) != nil {
				t.Fatalf("after a kill %v into %s, the damage is %+v and the games are\n%s", delay, name, store.Damages(folder), got)
			}
			wantIntact(t, folder)
		}
	}
}

// killMigration kills some time after the first write to a database has begun.
func killMigration(t *testing.T, path string, delay time.Duration) exit {
	t.Helper()
	original, p := contents(t, path), launch(t, command(t, filepath.Dir(path), "export"))
	await(t, "the migration", func() bool {
		_, err := os.Stat(path + "-journal")
		return err == nil || !bytes.Equal(contents(t, path), original) // The journal may come and go between two looks.
	})
	time.Sleep(delay)
	return p.kill()
}
