//go:build cgo

package store

import (
	"errors"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

func prepareConnection(c *sqlite3.SQLiteConn) error {
	// On macOS only a full sync gets past the drive's own cache.
	if _, err := c.Exec("PRAGMA fullfsync = ON", nil); err != nil {
		return err
	}
	return c.RegisterFunc("crc", rowChecksum, true)
}

func sqliteDamage(err error) bool {
	failure, _ := errors.AsType[sqlite3.Error](err)
	return failure.Code == sqlite3.ErrCorrupt || failure.Code == sqlite3.ErrNotADB
}

func sqliteProblem(err error) AccessProblem {
	failure, _ := errors.AsType[sqlite3.Error](err)
	switch code := failure.Code; {
	case code == sqlite3.ErrFull, failure.SystemErrno == syscall.ENOSPC:
		return DiskFull
	case code == sqlite3.ErrBusy, code == sqlite3.ErrLocked:
		return Busy
	case code == sqlite3.ErrReadonly, code == sqlite3.ErrCantOpen, code == sqlite3.ErrPerm:
		return Unwritable
	default:
		return Failing
	}
}
