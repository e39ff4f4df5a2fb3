package store

import (
	"database/sql"
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

const tableDefinitions = "SELECT sql FROM sqlite_schema WHERE type = 'table' ORDER BY name"

// checkSchema finds damage that SQLite's own checks miss: a changed
// letter in a table's definition, or a changed version.
func (f *format) checkSchema(tx *sql.Tx) error {
	version, err := f.version(tx)
	tooNew := errors.Is(err, errTooNew)
	if err != nil && !tooNew {
		return err
	}
	found, err := queryColumn[string](tx, tableDefinitions)
	if err != nil {
		return err
	}
	expected, err := f.definitionsAt(min(version, f.current))
	if err != nil {
		return err
	}
	damaged := !slices.Equal(found, expected)
	if tooNew {
		// A real later format would have different tables. The same tables
		// with one bit of the version flipped mean damage.
		damaged = !damaged && bits.OnesCount(uint(version^f.current)) == 1
	}
	if damaged {
		return fmt.Errorf("%w: its tables are not those of format %d", errDamaged, version)
	}
	return nil
}

func (f *format) definitionsAt(version int) (definitions []string, err error) {
	db, err := sql.Open(driverName, ":memory:")
	if err != nil {
		return nil, err
	}
	err = transact(db, func(tx *sql.Tx) error {
		if err := f.runScripts(tx, 0, version); err != nil {
			return err
		}
		definitions, err = queryColumn[string](tx, tableDefinitions)
		return err
	})
	return definitions, errors.Join(err, db.Close())
}
