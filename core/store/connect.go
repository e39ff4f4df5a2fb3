package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/mattn/go-sqlite3"
)

const (
	driverName = "rookery-sqlite"
	// patience is how long to wait for another copy of the program. Its
	// transactions take milliseconds.
	patience = 3 * time.Second
	// glance replaces patience once that has run out, so that a lock which
	// stays does not hold up every retry.
	glance = 10 * time.Millisecond
)

func init() {
	sql.Register(driverName, &sqlite3.SQLiteDriver{ConnectHook: prepareConnection})
}

// open escapes the path, since ? # and % mean something in SQLite's URIs.
func open(path, options string, wait time.Duration) (*sql.DB, error) {
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // a Windows drive
	}
	uri := url.URL{
		Scheme: "file", Path: path,
		RawQuery: options + "&_sync=FULL&_fk=on&_timeout=" + strconv.FormatInt(wait.Milliseconds(), 10),
	}
	db, err := sql.Open(driverName, uri.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// peek reads a database that no connection of ours could open for writing.
func peek(path string, wait time.Duration, query func(*sql.Tx) error) error {
	options := "mode=ro"
	if log, err := os.Stat(path + "-wal"); err != nil || log.Size() == 0 {
		// With nothing in the log this misses nothing, and needs no files beside it.
		options += "&immutable=1"
	}
	db, err := open(path, options, wait)
	if err != nil {
		return err
	}
	if err := snapshot(db, query); err != nil {
		_ = db.Close() // Nothing was written; err is what matters.
		return err
	}
	return db.Close()
}

func (s *Store) connect() error {
	if s.db != nil {
		return nil
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	return holdingLock(s.folder, s.wait, s.openForWriting)
}

func (s *Store) openForWriting() error {
	if err := s.inspect(); err != nil {
		return err
	}
	db, err := open(s.path(), "_journal=WAL", s.wait)
	if err != nil {
		return err
	}
	if err = roomsFormat.migrate(db); err == nil {
		s.opened, err = identify(s.path())
	}
	if err != nil {
		return errors.Join(err, db.Close())
	}
	s.db = db
	return nil
}

// inspect looks before opening for writing, which would alter a file that is
// too new or damaged.
func (s *Store) inspect() error {
	file, err := os.Stat(s.path())
	switch {
	case errors.Is(err, fs.ErrNotExist) && s.expectsGames():
		return errDamaged
	case err != nil:
		return nil //nolint:nilerr // Opening it will create it, or say why not.
	case file.Size() == 0 && s.expectsGames():
		return errDamaged // SQLite would take an emptied file for a new one.
	}
	err = peek(s.path(), s.wait, func(tx *sql.Tx) error {
		_, err := roomsFormat.version(tx)
		return err
	})
	if errors.Is(err, errTooNew) || isDamage(err) {
		return err
	}
	return nil
}

// expectsGames reports whether backups show that there has been a database, whose
// loss the player has not been told of.
func (s *Store) expectsGames() bool {
	_, unanswered := s.Damage()
	return !unanswered && len(s.backups.list()) > 0
}

// waitForLocks sets how long each later call waits for another program.
func (s *Store) waitForLocks(wait time.Duration) {
	if s.wait != wait && s.db != nil {
		// If this fails the wait stays as it was, which loses nothing.
		_, _ = s.db.Exec("PRAGMA busy_timeout = " + strconv.FormatInt(wait.Milliseconds(), 10))
	}
	s.wait = wait
}

func (s *Store) disconnect() error {
	if s.db == nil {
		return nil
	}
	db := s.db
	s.db, s.opened = nil, nil
	return db.Close()
}

// abandon lets go of a file that is no longer the database.
func (s *Store) abandon() {
	_ = s.disconnect() // It is damaged or gone; closing it may well fail.
	s.generation++
}

// identify pins down which file a path names now. On Windows a FileInfo looks
// that up only when it is first compared.
func identify(path string) (os.FileInfo, error) {
	file, err := os.Stat(path)
	if err == nil {
		os.SameFile(file, file)
	}
	return file, err
}

// holdingLock keeps two copies of the program from creating, migrating or
// moving the files in a folder at the same time.
func holdingLock(folder string, wait time.Duration, work func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	lock := flock.New(filepath.Join(folder, ".lock"))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errLocked
	} else if err != nil {
		return err
	}
	return errors.Join(work(), lock.Unlock())
}
