package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"
)

const (
	damagedFolder = "damaged"
	// The note stays until the player answers, so the offer outlives a restart.
	damageNote = "unanswered.json"
)

// Damage tells of a database that was damaged and set aside, or has gone missing.
type Damage struct {
	// Folder is where the damaged files are now.
	Folder string `json:"folder"`
	// Backup is the day of the latest backup that can be read, or zero.
	Backup time.Time `json:"backup"`
	// Rooms is the highest room that can be restored. New games are numbered
	// after it, so that restored ones keep their numbers.
	Rooms Number `json:"rooms"`
	// Missing means that there was no database to set aside.
	Missing bool `json:"missing"`
	// Readable means that the damaged file still lists games.
	Readable bool `json:"readable"`
}

// Restorable reports whether Restore has anything to take games from.
func (d Damage) Restorable() bool { return d.Readable || !d.Backup.IsZero() }

// Damage returns the damage that the player has not yet answered with Restore
// or DismissDamage.
func (s *Store) Damage() (Damage, bool) { return readDamage(s.folder) }

// DismissDamage declines the backup. The damaged files stay where they are.
func (s *Store) DismissDamage() error {
	if _, unanswered := s.Damage(); !unanswered {
		return nil
	}
	// With no database in its place, the next call would find that missing.
	if err := s.survivingDamage(s.connect); err != nil {
		return err
	}
	err := os.Remove(filepath.Join(s.folder, damagedFolder, damageNote))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return s.explained(err)
}

func readDamage(folder string) (Damage, bool) {
	var damage Damage
	note, err := os.ReadFile(filepath.Join(folder, damagedFolder, damageNote))
	return damage, err == nil && json.Unmarshal(note, &damage) == nil
}

func (s *Store) reservedRooms() Number {
	damage, _ := s.Damage()
	return damage.Rooms
}

// setAside moves the damaged file and its log into a folder of their own,
// unless another copy of the program has done so first.
func (s *Store) setAside(damaged fs.FileInfo) error {
	// Closing would write the log into the damaged file, unless that has been
	// moved first. Windows cannot move an open file.
	if runtime.GOOS == "windows" {
		s.abandon()
	} else {
		defer s.abandon()
	}
	return holdingLock(s.folder, s.wait, func() error {
		current, err := os.Stat(s.path())
		missing := errors.Is(err, fs.ErrNotExist) && s.expectsGames()
		if !missing && !os.SameFile(current, damaged) {
			return nil // It has been set aside already.
		}
		shelf := filepath.Join(s.folder, damagedFolder)
		if err := os.MkdirAll(shelf, 0o700); err != nil {
			return err
		}
		damage := s.latestBackup()
		highest := highestReadableRoom(s.folder)
		damage.Missing, damage.Readable, damage.Rooms = missing, highest > 0, max(damage.Rooms, highest)
		if damage.Folder, err = os.MkdirTemp(shelf, time.Now().Format("2006-01-02-")); err != nil {
			return err
		}
		note, err := json.Marshal(damage)
		if err == nil {
			err = os.WriteFile(filepath.Join(shelf, damageNote), note, 0o600)
		}
		// The database goes last: a log left behind would be played into the new one.
		for _, suffix := range []string{"-wal", "-shm", "-journal", ""} {
			if err == nil || errors.Is(err, fs.ErrNotExist) {
				err = os.Rename(s.path()+suffix, filepath.Join(damage.Folder, fileName+suffix))
			}
		}
		if missing && errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	})
}

func checkSound(tx *sql.Tx) error {
	var verdict string
	err := tx.QueryRow("PRAGMA quick_check(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		err = errDamaged
	}
	return err
}

func (s *Store) latestBackup() Damage {
	for _, name := range slices.Backward(s.backups.list()) {
		var found Damage
		err := peek(s.backups.path(name), patience, func(tx *sql.Tx) error {
			if err := checkSound(tx); err != nil {
				return err
			}
			return tx.QueryRow("SELECT coalesce(max(room), 0) FROM games").Scan(&found.Rooms)
		})
		if err == nil {
			found.Backup, _ = time.ParseInLocation(backupLayout, name, time.Local) // list has parsed it.
			return found
		}
	}
	return Damage{}
}
