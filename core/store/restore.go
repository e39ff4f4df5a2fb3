package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
)

// Restored tells what Restore brought back.
type Restored struct {
	Games int
	// Incomplete means that something could not be read, so games or their latest moves may be missing.
	Incomplete bool
}

// Restore adds the games that can still be read from the damaged file, and
// those of the backup that Damage names; of one that is in both, the later.
// Games played since the damage are kept as they are. A restored game whose
// room has been taken meanwhile gets the next free one.
func (s *Store) Restore() (restored Restored, err error) {
	damage, _ := s.Damage()
	if !damage.Restorable() {
		return Restored{}, nil
	}
	scratch, err := os.MkdirTemp(filepath.Join(s.folder, damagedFolder), "restoring-")
	if err != nil {
		return Restored{}, s.explained(err)
	}
	defer func() { err = s.explained(errors.Join(err, os.RemoveAll(scratch))) }()

	var found finds
	defer found.close()
	if !damage.Backup.IsZero() {
		// The backup may be in an older format, so a copy is opened and migrated.
		if err := found.readBackup(s.backups.path(damage.Backup.Format(backupLayout)), filepath.Join(scratch, "backup")); err != nil {
			return Restored{}, err
		}
	}
	// The folder goes by its name, in case the data folder has been moved since.
	if err := found.readDamaged(filepath.Join(s.folder, damagedFolder, filepath.Base(damage.Folder)), filepath.Join(scratch, "salvaged")); err != nil {
		return Restored{}, err
	}
	err = s.write(func(tx *sql.Tx) (err error) {
		restored, err = found.addTo(tx, damage.Rooms)
		return err
	})
	if err != nil {
		return Restored{}, err
	}
	return restored, s.DismissDamage()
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
