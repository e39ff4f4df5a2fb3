package store

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestReadingCreatesNothing(t *testing.T) {
	s := storeIn(t, filepath.Join(t.TempDir(), "data"))
	wantRooms(t, s, "[]")
	if _, err := os.Stat(s.folder); err == nil {
		t.Error("the folder was made")
	}
}

func TestANewerFormatIsRefusedAndUntouched(t *testing.T) {
	s := storeIn(t, t.TempDir())
	save(t, s, newGame(t, "e2e4"))
	must(t, s.Close())
	tamper(t, s.path(), "PRAGMA user_version = 99")
	before := contents(t, s.path())

	_, err := s.Load(1)
	wantTrouble(t, err, TooNew)
	_, err = s.Save(newGame(t, ""), true)
	wantTrouble(t, err, TooNew)
	wantTrouble(t, s.Delete(NewID()), TooNew)
	must(t, s.Close())
	wantContents(t, s.path(), before)
}

func TestAFormatRaisedWhileOpenIsRefused(t *testing.T) {
	s := storeIn(t, t.TempDir())
	game := save(t, s, newGame(t, "e2e4"))
	tamper(t, s.path(), "PRAGMA user_version = 99")
	_, err := s.Save(played(t, game, "e7e5"), true)
	wantTrouble(t, err, TooNew)
}

func TestAFolderThatCannotBeWrittenAndThenCan(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows reports a file in a folder's place as a missing path")
	}
	// Permissions would not stop root; a file in the folder's place stops everyone.
	obstacle := filepath.Join(t.TempDir(), "obstacle")
	must(t, os.WriteFile(obstacle, nil, 0o600))
	s := storeIn(t, filepath.Join(obstacle, "data"))
	game, err := s.Save(newGame(t, "e2e4"), true)
	wantTrouble(t, err, Unwritable)

	must(t, os.Remove(obstacle))
	wantStored(t, s, save(t, s, played(t, game, "e7e5")))
}

func TestAFullDiskKeepsWhatWasSavedAndCatchesUp(t *testing.T) {
	s := storeIn(t, t.TempDir())
	game := save(t, s, newGame(t, "e2e4"))
	_, err := s.db.Exec("PRAGMA max_page_count = 1") // SQLite raises it to the present size.
	must(t, err)
	grown := played(t, game, "e7e5")
	grown.Players[0] = string(make([]byte, 1<<16))
	_, err = s.Save(grown, true)
	wantTrouble(t, err, DiskFull)
	wantStored(t, s, game)

	_, err = s.db.Exec("PRAGMA max_page_count = 10000")
	must(t, err)
	wantStored(t, s, save(t, s, grown))
}

func TestALockIsWaitedForOnlyOnce(t *testing.T) {
	s := storeIn(t, t.TempDir())
	game := save(t, s, newGame(t, "e2e4"))
	wantWait := func(want int64) {
		t.Helper()
		var got int64
		if must(t, s.db.QueryRow("PRAGMA busy_timeout").Scan(&got)); got != want {
			t.Errorf("the next call would wait %d ms, want %d", got, want)
		}
	}
	other, err := open(s.path(), "mode=rw", patience)
	must(t, err)
	_, err = other.Exec("BEGIN IMMEDIATE")
	must(t, err)
	_, err = s.Save(game, true)
	wantTrouble(t, err, Busy)
	wantStored(t, s, game)
	wantWait(glance.Milliseconds())

	must(t, other.Close())
	save(t, s, game)
	wantWait(patience.Milliseconds())
}
