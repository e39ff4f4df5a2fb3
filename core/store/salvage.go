package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"rookery/core/store/internal/carve"
)

// Loss is what salvaging a file could not bring back.
type Loss struct {
	// Some is set if anything was lost, named below or not.
	Some bool
	// Rooms are those whose games cannot be read.
	Rooms []Number
	// Imports names the files whose games return if they are imported again.
	Imports []string
}

// salvage makes a new database in the current format from the rows that can be
// read in a file of any format. A file that is missing has none.
func (d *database) salvage(ctx context.Context, source, target string) (loss Loss, err error) {
	if hasLog(source) {
		replayed := target + ".replayed"
		defer func() { err = errors.Join(err, removeDatabase(replayed)) }()
		if err := replayLog(source, replayed); err != nil {
			return Loss{}, err
		}
		source = replayed
	}
	err = create(target, d.format.setup, func(tx *sql.Tx) error {
		if err := d.format.migrate(tx, 0); err != nil {
			return err
		}
		if err := copyReadableRows(ctx, source, d.format.tables, tx); err != nil {
			return err
		}
		dropped, err := d.format.dropMismatches(tx)
		if err != nil {
			return err
		}
		loss, err = d.content.repair(tx)
		loss.Some = loss.Some || dropped || queryReadOnly(source, lockTimeout, checkPages) != nil
		return err
	})
	return loss, err
}

// create fills a new database, whose foreign keys are not enforced meanwhile.
// It has no journal, so one that is interrupted must be thrown away.
func create(path, setup string, fill func(*sql.Tx) error) error {
	if err := removeDatabase(path); err != nil {
		return err
	}
	// Create the file here to make it private, and to get a clearer error than SQLite's.
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return err
	}
	return withConnection(path, "mode=rw&_journal=OFF&_secure_delete=on", lockTimeout, func(db *sql.DB) error {
		if _, err := db.Exec(setup); err != nil {
			return err
		}
		return transact(db, fill)
	})
}

// replayLog copies a database with its log played into it, as far as SQLite can do that.
func replayLog(source, target string) error {
	for _, suffix := range append([]string{""}, logSuffixes...) {
		if err := copyFile(source+suffix, target+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	err := withConnection(target, "mode=rwc", lockTimeout, func(db *sql.DB) error {
		_, err := db.Exec("PRAGMA journal_mode = DELETE")
		return err
	})
	if isDamage(err) {
		return nil
	}
	return err
}

// copyFile writes in place, because a temporary file would never be removed if the program were killed.
func copyFile(source, target string) error {
	file, err := os.Open(source)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It was only read.
	copied, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, file)
	return errors.Join(err, copied.Sync(), copied.Close())
}

func removeDatabase(path string) error {
	for _, suffix := range append([]string{"", "-shm"}, logSuffixes...) {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// eachReadableRow stops at visit's first error.
func eachReadableRow(ctx context.Context, path string, visit func(carve.Row) error) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It was only read.
	info, err := file.Stat()
	if err != nil {
		return err
	}
	carve.Rows(file, info.Size(), func(row carve.Row) bool {
		err = ctx.Err()
		if err == nil {
			err = visit(row)
		}
		return err == nil
	})
	return err
}

// copyReadableRows tells a row's table by the types of its values, which differ between any two tables.
func copyReadableRows(ctx context.Context, source string, tables []table, to *sql.Tx) error {
	var shapes []rowShape
	for _, t := range tables {
		more, err := shapesOf(to, t)
		if err != nil {
			return err
		}
		shapes = append(shapes, more...)
	}
	return eachReadableRow(ctx, source, func(row carve.Row) error {
		for _, shape := range shapes {
			if slices.EqualFunc(shape.columns, row.Values, column.accepts) {
				return shape.add(row)
			}
		}
		return nil
	})
}

// rowShape is a table's columns in one version. Later columns take their defaults.
type rowShape struct {
	columns []column
	insert  *sql.Stmt
}

type column struct {
	name, kind        string
	optional, isRowID bool
}

func shapesOf(tx *sql.Tx, t table) ([]rowShape, error) {
	rows, err := tx.Query(`SELECT name, type, NOT "notnull" AND NOT pk, type = 'INTEGER' AND pk AND sum(pk) OVER () = 1
		FROM pragma_table_info(?) ORDER BY cid`, t.name)
	columns, err := collect(rows, err, func(c *column) error { return rows.Scan(&c.name, &c.kind, &c.optional, &c.isRowID) })
	if err != nil {
		return nil, err
	}
	var shapes []rowShape
	var names []string
	for i, c := range columns {
		names = append(names, c.name)
		if len(names) < t.minColumns {
			continue
		}
		// IGNORE passes over a row that repeats a key or fails a check.
		insert, err := tx.Prepare("INSERT OR IGNORE INTO " + t.name + " (" + strings.Join(names, ", ") + ") VALUES (?" + strings.Repeat(", ?", i) + ")")
		if err != nil {
			return nil, err
		}
		shapes = append(shapes, rowShape{columns[:i+1], insert})
	}
	return shapes, nil
}

func (c column) accepts(value driver.Value) bool {
	switch value.(type) {
	case int64:
		return c.kind == "INTEGER" && !c.isRowID
	case string:
		return c.kind == "TEXT"
	case []byte:
		return c.kind == "BLOB"
	default:
		return c.optional || c.isRowID
	}
}

func (s rowShape) add(row carve.Row) error {
	arguments := make([]any, len(row.Values))
	for i, value := range row.Values {
		arguments[i] = value
	}
	if s.columns[0].isRowID {
		arguments[0] = row.ID
	}
	_, err := s.insert.Exec(arguments...)
	return err
}

// dropMismatches deletes the rows that fail their checksums, and reports whether there were any.
func (f *format) dropMismatches(tx *sql.Tx) (dropped bool, err error) {
	for _, t := range f.tables {
		if t.checksumColumns == "" || t.repairable {
			continue
		}
		count, err := affected(tx.Exec("DELETE FROM " + t.name + " WHERE checksum != crc(" + t.checksumColumns + ")"))
		if err != nil {
			return false, err
		}
		dropped = dropped || count > 0
	}
	return dropped, f.addChecksums(tx)
}

func affected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}
