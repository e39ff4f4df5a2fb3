package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/mattn/go-sqlite3"
)

const driverName = "rookery-sqlite"

func init() {
	sql.Register(driverName, &sqlite3.SQLiteDriver{ConnectHook: prepareConnection})
}

// withConnection runs work on a new connection. It escapes the
// path, since ? # and % are special in SQLite's URIs.
func withConnection(path, options string, wait time.Duration, work func(*sql.DB) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // a Windows drive
	}
	// EXTRA also syncs the removal of the journal, which is what commits.
	uri := url.URL{
		Scheme: "file", Path: path,
		RawQuery: options + "&_sync=EXTRA&_timeout=" + strconv.FormatInt(wait.Milliseconds(), 10),
	}
	db, err := sql.Open(driverName, uri.String())
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	if err := work(db); err != nil {
		_ = db.Close() // err is what matters.
		return err
	}
	return db.Close()
}

// queryReadOnly runs a query without altering the file, so it also works in a read-only folder.
func queryReadOnly(path string, wait time.Duration, query func(*sql.Tx) error) error {
	return withConnection(path, readOnlyOptions(path), wait, func(db *sql.DB) error { return snapshot(db, query) })
}

func readOnlyOptions(path string) (options string) {
	if hasLog(path) {
		return "mode=ro"
	}
	// With no log to replay, immutable mode sees all the data and creates no side files.
	return "mode=ro&immutable=1"
}

// logSuffixes name the files that may hold part of a database: the journal of an
// interrupted transaction, and the write-ahead log that earlier formats used.
var logSuffixes = []string{"-journal", "-wal"}

func hasLog(path string) bool {
	for _, suffix := range logSuffixes {
		if log, err := os.Stat(path + suffix); err == nil && log.Size() > 0 {
			return true
		}
	}
	return false
}

// transact takes the write lock at the start. A transaction that reads first
// could not wait for the lock later; SQLite would refuse it at once.
func transact(db *sql.DB, change func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	_, err = tx.Exec("ROLLBACK; BEGIN IMMEDIATE")
	if err == nil {
		err = change(tx)
	}
	if err != nil {
		_ = tx.Rollback() // SQLite may have rolled back by itself; err is what matters.
		return err
	}
	return tx.Commit()
}

func snapshot(db *sql.DB, query func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // Nothing was written.
	return query(tx)
}

// collect reads all the rows of a query, given the query's two results.
func collect[T any](rows *sql.Rows, err error, scan func(*T) error) ([]T, error) {
	if err != nil {
		return nil, err
	}
	var all []T
	for err == nil && rows.Next() {
		var item T
		err = scan(&item)
		all = append(all, item)
	}
	return all, errors.Join(err, rows.Err(), rows.Close())
}

// queryColumn returns the values of a query that selects one column.
func queryColumn[T any](tx *sql.Tx, query string, args ...any) ([]T, error) {
	rows, err := tx.Query(query, args...)
	return collect(rows, err, func(value *T) error { return rows.Scan(value) })
}

// rowChecksum is the SQL function crc. Its results are stored, so it never changes.
func rowChecksum(values ...driver.Value) int64 {
	sum := crc32.NewIEEE()
	for _, value := range values {
		var number int64
		var data []byte
		switch value := value.(type) {
		case int64:
			number = value
		case string:
			data = []byte(value)
		case []byte:
			data = value
		}
		_, _ = sum.Write(binary.LittleEndian.AppendUint64(nil, uint64(number)+uint64(len(data)))) // A hash never fails.
		_, _ = sum.Write(data)
	}
	return int64(sum.Sum32())
}
