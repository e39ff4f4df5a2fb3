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
		unfinished := 0
		for _, delay := range []time.Duration{0, 0, 100, 300, 1000, 2000, 4000, 8000} {
			folder := firstRelease(t)
			if killMigration(t, filepath.Join(folder, name), delay*time.Microsecond) {
				unfinished++
			}
			if got := run(t, folder, "", "export"); got != want || store.Damages(folder) != nil {
				t.Fatalf("after a kill %d µs into %s, the damage is %+v and the games are\n%s", delay, name, store.Damages(folder), got)
			}
			wantIntact(t, folder)
		}
		t.Logf("%d kills left a write to %s unfinished", unfinished, name)
	}
}

// killMigration kills some time after the first write to a database has begun, and reports whether one was unfinished.
func killMigration(t *testing.T, path string, delay time.Duration) bool {
	t.Helper()
	writing := func() bool {
		_, err := os.Stat(path + "-journal")
		return err == nil
	}
	original, p := contents(t, path), launch(t, command(t, filepath.Dir(path), "export"))
	// The journal may come and go between two looks.
	await(t, "the migration", func() bool { return writing() || !bytes.Equal(contents(t, path), original) })
	time.Sleep(delay)
	p.kill()
	return writing()
}
