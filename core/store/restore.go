package store

import (
	"database/sql"
	"errors"
	"log"
	"os"
	"path/filepath"
)

// Restore adds the games of the backup that Damage names, and returns how many.
// Games played since the damage are kept as they are. A restored game whose
// room has been taken meanwhile gets the next free one, and one that
// cannot be read is left out.
func (s *Store) Restore() (restored int, err error) {
	damage, _ := s.Damage()
	if damage.Backup.IsZero() {
		return 0, nil
	}
	// The backup may be in an older format, so a copy is opened and migrated.
	scratch, err := os.MkdirTemp(s.backups.path(""), "restoring-")
	if err != nil {
		return 0, s.explained(err)
	}
	defer func() { err = s.explained(errors.Join(err, os.RemoveAll(scratch))) }()
	data, err := os.ReadFile(s.backups.path(damage.Backup.Format(backupLayout)))
	if err == nil {
		err = os.WriteFile(filepath.Join(scratch, fileName), data, 0o600)
	}
	if err != nil {
		return 0, err
	}
	backup := New(scratch)
	defer func() { err = errors.Join(err, backup.disconnect()) }()
	if err := backup.connect(); err != nil {
		return 0, err
	}
	if restored, err = s.merge(backup, damage.Rooms); err != nil {
		return 0, err
	}
	return restored, s.DismissDamage()
}

// merge reports damage in the backup as a plain failure: passed up as damage,
// it would have the sound database set aside.
func (s *Store) merge(backup *Store, reserved Number) (added int, err error) {
	var rooms []Number
	if err := snapshot(backup.db, func(tx *sql.Tx) (err error) {
		rooms, err = listRooms(tx)
		return err
	}); err != nil {
		return 0, err
	}
	err = s.write(func(tx *sql.Tx) error {
		added = 0
		for _, room := range rooms {
			var game Game
			err := snapshot(backup.db, func(from *sql.Tx) (err error) {
				game, err = loadGame(from, "room = ?", room)
				return err
			})
			if _, unreadable := errors.AsType[*UnreadableError](err); unreadable {
				log.Printf("not restored: %v", err)
				continue
			}
			if err != nil {
				return errors.New("reading the backup: " + err.Error())
			}
			isNew, err := addGame(tx, &game, reserved)
			if err != nil {
				return err
			}
			if isNew {
				added++
			}
		}
		return nil
	})
	return added, err
}

func addGame(tx *sql.Tx, game *Game, reserved Number) (isNew bool, err error) {
	err = tx.QueryRow("SELECT NOT EXISTS (SELECT 1 FROM games WHERE uid = ?)", game.ID).Scan(&isNew)
	if err != nil || !isNew {
		return false, err
	}
	err = saveGame(tx, game, reserved)
	if _, taken := errors.AsType[*TakenError](err); taken {
		game.Room = 0
		err = saveGame(tx, game, reserved)
	}
	if err == nil {
		_, err = tx.Exec("UPDATE games SET revision = ? WHERE uid = ?", asRestored, game.ID)
	}
	return true, err
}
