package app

import (
	"context"
	"log"
	"reflect"

	"rookery/core/backup"
	"rookery/core/recovery"
	"rookery/core/store"
)

// storageState is what the Session last saw of the databases.
type storageState struct {
	generation int
	damages    []store.Damage
	// cancelRestore is set while a backup is being restored.
	cancelRestore context.CancelFunc
}

// Damages lists the damage that the player has not yet dismissed, as of the last check.
func (s *Session) Damages() []store.Damage { return s.storage.damages }

// CheckStorage follows up a read that may have found damage and rebuilt a database.
func (s *Session) CheckStorage() {
	if s.storage.generation != s.store.Generation() || !reflect.DeepEqual(s.storage.damages, store.Damages(s.Config.DataFolder)) {
		s.Sync()
	}
}

// Sync saves what is waiting, and catches up with what a repair or another copy of the program has done.
func (s *Session) Sync() {
	s.storage.generation, s.storage.damages = s.store.Generation(), store.Damages(s.Config.DataFolder)
	s.Report(s.Room.Sync())
	s.StorageChanged.Publish()
	s.Games.roomsChanged()
}

// CheckLibrary notices a library that is damaged or missing, and makes the daily backups
// that are due. It returns why those failed. Any goroutine may call it.
func (s *Session) CheckLibrary() error {
	if err := s.Library.Check(); err != nil {
		log.Print(err) // Whatever needs the library says so itself.
	}
	return s.Library.CatchUpBackups()
}

// CheckRooms says why rooms.db cannot be read, as when it comes from a newer version.
func (s *Session) CheckRooms() error {
	_, err := s.store.Has(1)
	s.CheckStorage()
	return err
}

// DismissDamage puts the notice of damage away, and declines the backup that it offers.
func (s *Session) DismissDamage() error {
	err := backup.DismissDamage(s.Config.DataFolder)
	s.Sync()
	return err
}

// Restore merges a backup file in the background or, for an empty path, the backups that damage has put on offer.
func (s *Session) Restore(path string, done func(backup.Restored, error)) {
	folder, ended := s.Config.DataFolder, false
	cancel := s.Tasks.Go(func(ctx context.Context) func() {
		var restored backup.Restored
		var err error
		if path == "" {
			restored, err = backup.RestoreFromDaily(ctx, folder)
		} else {
			restored, err = backup.Restore(ctx, folder, path)
		}
		return func() {
			ended, s.storage.cancelRestore = true, nil
			if err == nil && restored.Settings != nil {
				err = s.Settings.Merge(restored.Settings)
			}
			s.Sync()
			done(restored, err)
		}
	})
	if !ended {
		s.storage.cancelRestore = cancel
		s.StorageChanged.Publish()
	}
}

// Restoring reports whether Restore is at work.
func (s *Session) Restoring() bool { return s.storage.cancelRestore != nil }

// CancelRestore stops a restore, which keeps what it has merged.
func (s *Session) CancelRestore() {
	if s.Restoring() {
		s.storage.cancelRestore()
	}
}

// RestoreUnsaved stores the work that an earlier run could not save.
func (s *Session) RestoreUnsaved(offer recovery.Offer) error {
	s.Flush()
	err := offer.Restore(s.Room, s.Library)
	s.libraryChanged()
	return err
}

// RecoveryFolder returns the folder that has a copy of all unsaved work, or "" if there is none.
func (s *Session) RecoveryFolder() string {
	if folder, complete := s.Recovery.Folder(); complete {
		return folder
	}
	return ""
}
