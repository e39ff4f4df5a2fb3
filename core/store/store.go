// Package store keeps the rooms in a SQLite database. It holds the only SQL.
//
// Several copies of the program may share one database. A Store belongs to one
// goroutine, and connects only when it is first used, so a folder that cannot
// be written is an error from each call and never a reason not to start.
package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

const fileName = "rooms.db"

// Store is the rooms in one data folder.
type Store struct {
	folder  string
	db      *sql.DB
	opened  fs.FileInfo // the file that db has open
	backups backups
	wait    time.Duration // for a lock

	generation int
}

// New returns the store in a data folder. The folder is made when a game is first saved.
func New(folder string) *Store {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	return &Store{folder: folder, wait: patience, backups: backups{folder: folder}}
}

// Close makes the day's backup if one is due, and lets go of the database.
func (s *Store) Close() error {
	s.backups.finish()
	return s.explained(errors.Join(s.heedBackupsAtClose(), s.disconnect()))
}

// Generation goes up whenever the database turns out to have been set aside or
// replaced. A game that is held in memory may then be the only copy.
func (s *Store) Generation() int { return s.generation }

func (s *Store) path() string { return filepath.Join(s.folder, fileName) }

// write runs a change as one transaction, which is on the disk when it returns.
func (s *Store) write(change func(*sql.Tx) error) error {
	err := s.survivingDamage(func() error {
		if err := s.connect(); err != nil {
			return err
		}
		return transact(s.db, roomsFormat.required(change))
	})
	if err == nil {
		s.waitForLocks(patience)
		s.backups.schedule()
	}
	return err
}

// read runs a query on one snapshot. It does nothing if there is no database yet.
func (s *Store) read(query func(*sql.Tx) error) error {
	return s.survivingDamage(func() error {
		if _, err := os.Stat(s.path()); errors.Is(err, fs.ErrNotExist) && !s.expectsGames() {
			return nil
		}
		err := s.connect()
		if err == nil {
			return snapshot(s.db, roomsFormat.required(query))
		}
		if isDamage(err) || troubleOf(err) == TooNew || peek(s.path(), s.wait, roomsFormat.required(query)) != nil {
			return err
		}
		return nil
	})
}

// survivingDamage sets a damaged database aside, and tries once more on a new one.
func (s *Store) survivingDamage(attempt func() error) error {
	if err := s.heedBackups(); err != nil {
		return s.explained(err)
	}
	found, _ := identify(s.path()) // nil, if it fails, matches no file
	if s.db != nil && !os.SameFile(found, s.opened) {
		s.abandon() // Another copy of the program has set it aside.
	}
	err := attempt()
	if isDamage(err) {
		if err = s.setAside(found); err == nil {
			err = attempt()
		}
	}
	if troubleOf(err) == Busy {
		s.waitForLocks(glance)
	}
	return s.explained(err)
}

// heedBackups acts on damage that the backup came across in the background.
func (s *Store) heedBackups() error {
	if damaged := s.backups.damaged.Swap(nil); damaged != nil {
		return s.setAside(*damaged)
	}
	return nil
}

// heedBackupsAtClose carries the game in progress over to the new database if it
// can still be read, since nobody is left to save it again.
func (s *Store) heedBackupsAtClose() error {
	if s.backups.damaged.Load() == nil || s.db == nil {
		return s.heedBackups()
	}
	var game Game
	lost := snapshot(s.db, func(tx *sql.Tx) (err error) {
		game, err = loadGame(tx, whereInProgress)
		return err
	}) != nil
	if err := s.heedBackups(); err != nil || lost {
		return err
	}
	if err := s.connect(); err != nil {
		return err
	}
	return transact(s.db, func(tx *sql.Tx) error {
		if _, err := addGame(tx, &game, s.reservedRooms()); err != nil {
			return err
		}
		return markInProgress(tx, game.ID, true)
	})
}

// transact takes the write lock at the start. A transaction that reads first
// could not wait for the lock later; SQLite would refuse it at once.
func transact(db *sql.DB, change func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if _, err = tx.Exec("ROLLBACK; BEGIN IMMEDIATE"); err == nil {
		err = change(tx)
	}
	if err != nil {
		_ = tx.Rollback() // SQLite may have rolled back by itself; err is what matters.
		return err
	}
	return tx.Commit()
}

func snapshot(db *sql.DB, query func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // Nothing was written.
	return query(tx)
}
