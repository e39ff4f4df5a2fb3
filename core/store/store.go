// Package store keeps the rooms and the library in two SQLite files. It holds the only SQL.
//
// Several processes may share a data folder. Nothing is opened
// until it is used, so a folder that cannot be written is an error from each
// call and never a reason not to start. A file that is found damaged is rebuilt
// from what can be read of it; Damages then tells what there is to restore.
package store

import (
	"database/sql"
	"errors"
)

// Store is the rooms in one data folder. It belongs to one goroutine.
type Store struct {
	file *database
	// inProgress is the game last saved as being in progress, if any.
	inProgress *Game
}

// New returns the store in a data folder. The folder is made when a game is first saved.
func New(folder string) *Store { return &Store{file: newDatabase(folder, roomsFormat, roomsContent{})} }

// Close makes a backup if one is due. The store can still be used afterwards.
func (s *Store) Close() error {
	s.file.backups.finish()
	game := s.inProgress
	s.inProgress = nil
	if game == nil || s.file.isVerified() {
		return nil
	}
	// The backup found damage and rebuilt the file, so save the game in progress again before exiting.
	_, err := s.Save(*game, true)
	s.file.backups.finish()
	s.inProgress = nil
	if _, stale := errors.AsType[*StaleError](err); stale {
		return nil
	}
	return err
}

// Generation goes up whenever the database turns out to have been rebuilt or
// replaced. A game that is held in memory may then be the only copy.
func (s *Store) Generation() int { return s.file.generation }

func (s *Store) write(change func(*sql.Tx) error) error {
	err := s.file.write(change)
	if err == nil {
		s.file.wait = lockTimeout
	}
	return s.shortenWaitIfBusy(err)
}

// read also accepts the last format without checksums, for a folder where it cannot be migrated.
func (s *Store) read(query func(*sql.Tx) error) error {
	return s.shortenWaitIfBusy(s.file.read(roomsFormat.requireAtLeast(gamesChecksumFormat-1, query)))
}

func (s *Store) shortenWaitIfBusy(err error) error {
	if problemOf(err) == Busy {
		s.file.wait = shortLockTimeout
	}
	return err
}
