package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// longestHole is how many unreadable ids in a row end a table: some dozens of pages.
const longestHole = 5000

// openCopy opens a copy of the damaged database in a folder, since even reading
// it could write its log into it.
func openCopy(folder, scratch string) (*sql.DB, error) {
	target := filepath.Join(scratch, "damaged.db")
	for _, suffix := range []string{"", "-wal", "-journal"} {
		data, err := os.ReadFile(filepath.Join(folder, fileName+suffix))
		if suffix != "" && errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		// SQLite refuses a file that was cut short, unless the header's page count is blank.
		const countFrom, countTo = 28, 32
		if suffix == "" && len(data) >= countTo {
			clear(data[countFrom:countTo])
		}
		if err := os.WriteFile(target+suffix, data, 0o600); err != nil {
			return nil, err
		}
	}
	return open(target, "mode=rw", patience)
}

// highestReadableRoom is zero if the damaged database in a folder yields no game.
func highestReadableRoom(folder string) (highest Number) {
	scratch, err := os.MkdirTemp("", "rookery-")
	if err != nil {
		return 0
	}
	defer func() { _ = os.RemoveAll(scratch) }() // It holds only a copy.
	db, err := openCopy(folder, scratch)
	if err != nil {
		return 0
	}
	defer func() { _ = db.Close() }() // Likewise.
	eachReadableRow(db, "games", func(columns []string, values []any) {
		if at := slices.Index(columns, "room"); at >= 0 {
			room, _ := values[at].(int64)
			highest = max(highest, Number(room))
		}
	})
	return highest
}

// salvage copies the rows that can be read from the damaged database in a folder
// into an empty store, and reports whether that was all of them.
func salvage(folder string, into *Store) (whole bool, err error) {
	damaged, err := openCopy(folder, into.folder)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	defer func() { _ = damaged.Close() }() // It is only a copy.
	whole = true
	err = transact(into.db, func(tx *sql.Tx) error {
		for _, table := range []string{"games", "moves"} {
			// Columns go by name, so an older format gets the later ones' defaults.
			read := eachReadableRow(damaged, table, func(columns []string, values []any) {
				_, err := tx.Exec("INSERT INTO "+table+` ("`+strings.Join(columns, `", "`)+`") VALUES (?`+
					strings.Repeat(", ?", len(values)-1)+")", values...)
				whole = whole && err == nil
			})
			whole = whole && read
		}
		return nil
	})
	return whole, err
}

// eachReadableRow walks a table by id, which needs no index, and steps over
// the pages that cannot be read. It reports whether there were none.
func eachReadableRow(db *sql.DB, table string, visit func(columns []string, values []any)) (whole bool) {
	query, err := db.Prepare("SELECT * FROM " + table + " WHERE id > ? ORDER BY id")
	if err != nil {
		return false
	}
	defer func() { _ = query.Close() }() // Nothing was written.
	var last int64
	for hole := int64(0); hole < longestHole; hole++ {
		before := last
		rows, err := query.Query(last + hole)
		_, err = collect(rows, err, func(*struct{}) error {
			columns, values, err := scanAny(rows)
			if err != nil {
				return err
			}
			if id, _ := values[0].(int64); id > last {
				last = id
				visit(columns, values)
			}
			return nil
		})
		if err == nil {
			return before == 0 && hole == 0
		}
		if last != before {
			hole = 0
		}
	}
	return false
}

func scanAny(rows *sql.Rows) (columns []string, values []any, err error) {
	if columns, err = rows.Columns(); err != nil {
		return nil, nil, err
	}
	values = make([]any, len(columns))
	targets := make([]any, len(columns))
	for i := range values {
		targets[i] = &values[i]
	}
	return columns, values, rows.Scan(targets...)
}
