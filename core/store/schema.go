package store

import (
	"database/sql"
	"embed"
	"fmt"
)

// currentVersion is the format that this program writes. migrations/N.sql leads
// from version N-1 to N, and never changes once it has been released.
const currentVersion = 2

//go:embed migrations
var migrations embed.FS

// format is one kind of database: its latest version, and the folder of its migrations.
type format struct {
	current int
	folder  string
}

var (
	roomsFormat   = format{currentVersion, "migrations"}
	libraryFormat = format{2, "migrations/library"}
)

func (f format) version(tx *sql.Tx) (int, error) {
	var version int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return 0, err
	}
	switch {
	case version > f.current:
		return version, fmt.Errorf("%w %d", errTooNew, version)
	case version < 0:
		return version, errDamaged
	default:
		return version, nil
	}
}

// migrate takes the write lock only if there is something to do, and does it
// all in one transaction.
func (f format) migrate(db *sql.DB) error {
	var version int
	err := snapshot(db, func(tx *sql.Tx) (err error) {
		version, err = f.version(tx)
		return err
	})
	if err != nil || version == f.current {
		return err
	}
	return transact(db, func(tx *sql.Tx) error {
		for next := version + 1; next <= f.current; next++ {
			script, err := migrations.ReadFile(fmt.Sprintf("%s/%d.sql", f.folder, next))
			if err != nil {
				return err
			}
			if _, err := tx.Exec(fmt.Sprintf("%s\nPRAGMA user_version = %d", script, next)); err != nil {
				return fmt.Errorf("migrating to format %d: %w", next, err)
			}
		}
		return nil
	})
}

// required guards against a database that could not be migrated,
// or that a newer version has migrated while this one had it open.
func (f format) required(query func(*sql.Tx) error) func(*sql.Tx) error {
	return func(tx *sql.Tx) error {
		version, err := f.version(tx)
		if err != nil {
			return err
		}
		if version != f.current {
			return fmt.Errorf("format %d needs migrating", version)
		}
		return query(tx)
	}
}
