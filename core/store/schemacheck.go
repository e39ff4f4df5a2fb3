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
	if tooNew {
		return f.checkLaterVersion(version, found)
	}
	expected, err := f.definitionsAt(version)
	if err == nil && !slices.Equal(found, expected) {
		return fmt.Errorf("%w: its tables are not those of format %d", errDamaged, version)
	}
	return err
}

// checkLaterVersion tells a real later format, which would have different
// tables, from a known one with one bit of its version flipped.
func (f *format) checkLaterVersion(version int, found []string) error {
	for known := 1; known <= f.current; known++ {
		if bits.OnesCount(uint(version^known)) != 1 {
			continue
		}
		expected, err := f.definitionsAt(known)
		if err != nil {
			return err
		}
		if slices.Equal(found, expected) {
			return fmt.Errorf("%w: format %d has the tables of format %d", errDamaged, version, known)
		}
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
