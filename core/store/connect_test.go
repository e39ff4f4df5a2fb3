package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestReadingCreatesNothing(t *testing.T) {
	s := storeIn(t, filepath.Join(t.TempDir(), "data"))
	wantRooms(t, s, "[]")
	if _, err := os.Stat(s.file.folder); err == nil {
		t.Error("the folder was made")
	}
}

func TestANewerFormatIsRefusedAndUntouched(t *testing.T) {
	s := storeIn(t, t.TempDir())
	save(t, s, newGame(t, "e2e4"))
	must(t, s.Close())
	tamper(t, s.file.path(), "PRAGMA user_version = 99")
	before := contents(t, s.file.path())

	_, err := s.Load(1)
	wantProblem(t, err, TooNew)
	_, err = s.Save(newGame(t, ""), true)
	wantProblem(t, err, TooNew)
	wantProblem(t, s.Delete(NewID()), TooNew)
	must(t, s.Close())
	wantContents(t, s.file.path(), before)
}

func TestAFormatRaisedWhileOpenIsRefused(t *testing.T) {
	s := storeIn(t, t.TempDir())
	game := save(t, s, newGame(t, "e2e4"))
	tamper(t, s.file.path(), "PRAGMA user_version = 99")
	_, err := s.Save(played(t, game, "e7e5"), true)
	wantProblem(t, err, TooNew)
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
	wantProblem(t, err, Unwritable)

	must(t, os.Remove(obstacle))
	wantStored(t, s, save(t, s, played(t, game, "e7e5")))
}

func TestAFullDiskKeepsWhatWasSavedAndCatchesUp(t *testing.T) {
	s := storeIn(t, t.TempDir())
	game := save(t, s, newGame(t, "e2e4"))
	grown := played(t, game, "e7e5")
	grown.Names[0] = string(make([]byte, 1<<16))
	wantProblem(t, s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("PRAGMA max_page_count = 1") // SQLite raises it to the present size.
		return errors.Join(err, saveGame(tx, new(grown), 0))
	}), DiskFull)
	wantStored(t, s, game)
	wantStored(t, s, save(t, s, grown))
}

func TestALockIsWaitedForOnlyOnce(t *testing.T) {
	s := storeIn(t, t.TempDir())
	game := save(t, s, newGame(t, "e2e4"))
	must(t, withConnection(s.file.path(), "mode=rw", lockTimeout, func(other *sql.DB) error {
		return transact(other, func(*sql.Tx) error {
			_, err := s.Save(game, true)
			wantProblem(t, err, Busy)
			wantStored(t, s, game)
			return nil
		})
	}))
	if s.file.wait != shortLockTimeout {
		t.Errorf("the next call would wait %v", s.file.wait)
	}
	save(t, s, game)
	if s.file.wait != lockTimeout {
		t.Errorf("after a write the next call would wait %v", s.file.wait)
	}
}

// Closing a descriptor drops SQLite's locks, but must let no other copy in.
func TestReadingTheFolderLetsNoOtherWriterIn(t *testing.T) {
	s := storeIn(t, t.TempDir())
	save(t, s, newGame(t, "e2e4"))
	must(t, s.write(func(*sql.Tx) error {
		files, err := filepath.Glob(filepath.Join(s.file.folder, "*"))
		for _, file := range files {
			_, _ = os.ReadFile(file) // Some are folders, or locked.
		}
		if err := withLock(s.file.folder, roomsFormat.name, shared, shortLockTimeout, func() error { return nil }); !errors.Is(err, errLocked) {
			t.Errorf("another copy got the lock: %v", err)
		}
		return err
	}))
}

// A write-ahead log needs memory that is shared between all copies, which a network drive cannot give.
func TestAnEarlierWriteAheadLogIsPlayedInAndGivenUp(t *testing.T) {
	running, crashed := storeIn(t, t.TempDir()), storeIn(t, t.TempDir())
	must(t, os.WriteFile(running.file.path(), contents(t, fixturePath(2)), 0o600))
	must(t, withConnection(running.file.path(), "mode=rw", lockTimeout, func(db *sql.DB) error {
		_, err := db.Exec("UPDATE games SET white = 'Logged' WHERE room = 2")
		return errors.Join(err, copyFile(running.file.path(), crashed.file.path()), copyFile(running.file.path()+"-wal", crashed.file.path()+"-wal"))
	}))
	game, err := crashed.Load(2)
	must(t, err)
	const writeVersion, rollbackJournal = 18, 1
	if header := contents(t, crashed.file.path()); game.Names[0] != "Logged" || header[writeVersion] != rollbackJournal || hasLog(crashed.file.path()) {
		t.Errorf("White is %q, and the header says %d", game.Names[0], header[writeVersion])
	}
}
