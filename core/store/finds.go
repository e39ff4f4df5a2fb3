package store

import (
	"database/sql"
	"errors"
	"log"
	"os"
)

// finds is the games to restore. They wait in scratch databases and are loaded
// one at a time, since a game in memory holds every position.
type finds struct {
	backup, salvaged *Store // nil if there is none
	incomplete       bool
}

func (f *finds) readBackup(path, scratch string) error {
	data, err := os.ReadFile(path)
	if err == nil {
		err = os.Mkdir(scratch, 0o700)
	}
	if err != nil {
		return err
	}
	f.backup = New(scratch)
	if err := os.WriteFile(f.backup.path(), data, 0o600); err != nil {
		return err
	}
	return f.backup.connect()
}

func (f *finds) readDamaged(folder, scratch string) error {
	f.salvaged = New(scratch)
	if err := f.salvaged.connect(); err != nil {
		return err
	}
	whole, err := salvage(folder, f.salvaged)
	f.incomplete = !whole
	return err
}

func (f *finds) close() {
	for _, source := range []*Store{f.backup, f.salvaged} {
		if source != nil {
			_ = source.disconnect() // It is about to be deleted.
		}
	}
}

// addTo takes the salvaged games first: a number that has changed hands since
// the backup stays with its later game.
func (f *finds) addTo(tx *sql.Tx, reserved Number) (Restored, error) {
	var restored Restored
	for _, source := range []*Store{f.salvaged, f.backup} {
		ids, err := idsIn(source)
		if err != nil {
			return Restored{}, err
		}
		for _, id := range ids {
			var isNew bool
			game, found, err := f.latest(id)
			if found {
				isNew, err = addGame(tx, &game, reserved)
			}
			if err != nil {
				return Restored{}, err
			}
			if isNew {
				restored.Games++
			}
		}
	}
	restored.Incomplete = f.incomplete
	return restored, nil
}

func (f *finds) latest(id ID) (latest Game, found bool, err error) {
	for _, source := range []*Store{f.salvaged, f.backup} {
		if source == nil {
			continue
		}
		var game Game
		err := snapshot(source.db, func(tx *sql.Tx) (err error) {
			game, err = loadGame(tx, "uid = ?", id)
			return err
		})
		_, unreadable := errors.AsType[*UnreadableError](err)
		switch {
		case errors.Is(err, sql.ErrNoRows):
		case unreadable:
			log.Printf("restoring: %v", err)
			f.incomplete = f.incomplete || !found
		case err != nil:
			return Game{}, false, plainFailure(err)
		case !found || game.Played.After(latest.Played):
			latest, found = game, true
		}
	}
	return latest, found, nil
}

func idsIn(source *Store) ([]ID, error) {
	if source == nil {
		return nil, nil
	}
	rows, err := source.db.Query("SELECT uid FROM games ORDER BY id")
	ids, err := collect(rows, err, func(id *ID) error { return rows.Scan(id) })
	if err != nil {
		return nil, plainFailure(err)
	}
	return ids, nil
}

// plainFailure hides damage in a copy: passed up as damage, it would have the
// sound database set aside.
func plainFailure(err error) error { return errors.New("reading the games to restore: " + err.Error()) }
