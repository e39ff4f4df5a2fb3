package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// Library is the file of imported and annotated games. It is apart from the
// rooms, so that an import never holds up a move. Any goroutine may use it, and
// it connects only when it is first used.
type Library struct {
	path string
	wait time.Duration
	mu   sync.Mutex
	db   *sql.DB
}

// NewLibrary returns the library in a data folder.
func NewLibrary(folder string) *Library {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	return &Library{path: filepath.Join(folder, "library.db"), wait: patience}
}

// Close lets go of the file. A later call opens it again.
func (l *Library) Close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.db == nil {
		return nil
	}
	db := l.db
	l.db = nil
	return l.explained(db.Close())
}

// Read runs a query on one snapshot. It does nothing if there is no library yet.
func (l *Library) Read(query func(Shelves) error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, err := os.Stat(l.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	guarded := func(tx *sql.Tx) error {
		version, err := libraryFormat.version(tx)
		if err != nil || version == 0 {
			return err
		}
		return query(Shelves{tx, version})
	}
	// A file that cannot be migrated just now is read in the format that it has.
	if err := l.connect(); troubleOf(err) == Unwritable || troubleOf(err) == DiskFull {
		return l.explained(peek(l.path, l.wait, guarded))
	} else if err != nil {
		return l.explained(err)
	}
	return l.explained(snapshot(l.db, guarded))
}

// Write runs a change as one transaction, which is on the disk when it returns.
func (l *Library) Write(change func(Shelves) error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.connect(); err != nil {
		return l.explained(err)
	}
	return l.explained(transact(l.db, libraryFormat.required(func(tx *sql.Tx) error {
		if _, err := tx.Exec("UPDATE changes SET count = count + 1"); err != nil {
			return err
		}
		return change(Shelves{tx, libraryFormat.current})
	})))
}

// WritePatiently is Write for work that nobody is waiting on. It waits a minute
// for another copy of the program, whose import takes the lock again and again.
func (l *Library) WritePatiently(change func(Shelves) error) error {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(glance) {
		if err := l.Write(change); troubleOf(err) != Busy || time.Now().After(deadline) {
			return err
		}
	}
}

func (l *Library) connect() error {
	if l.db != nil {
		return nil
	}
	folder := filepath.Dir(l.path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	return holdingLock(folder, l.wait, func() error {
		// Opening for writing would alter a file that is too new or damaged.
		err := peek(l.path, l.wait, func(tx *sql.Tx) error {
			_, err := libraryFormat.version(tx)
			return err
		})
		if errors.Is(err, errTooNew) || isDamage(err) {
			return err
		}
		db, err := open(l.path, "mode=rwc", l.wait)
		if err != nil {
			return err
		}
		// Large pages suit its blobs. The first two settings take hold only in a new file.
		if _, err = db.Exec("PRAGMA page_size = 32768; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL"); err == nil {
			err = libraryFormat.migrate(db)
		}
		if err != nil {
			return errors.Join(err, db.Close())
		}
		l.db = db
		return nil
	})
}

func (l *Library) explained(err error) error {
	if err == nil {
		return nil
	}
	return &AccessError{Path: l.path, Trouble: troubleOf(err), Cause: err}
}
