package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"
)

// NumberError reports a room number that is not a positive whole number.
type NumberError struct{ Text string }

func (e *NumberError) Error() string {
	return fmt.Sprintf("room number %q is not a positive whole number", e.Text)
}

// NoGameError reports a room that has no game.
type NoGameError struct{ Room Number }

func (e *NoGameError) Error() string { return fmt.Sprintf("room %v has no game", e.Room) }

// TakenError refuses to put a game in a room that holds another.
type TakenError struct{ Room Number }

func (e *TakenError) Error() string { return fmt.Sprintf("room %v holds another game", e.Room) }

// StaleError refuses to save over a game that another process has changed.
type StaleError struct{ Room Number }

func (e *StaleError) Error() string { return fmt.Sprintf("room %v was changed elsewhere", e.Room) }

// UnreadableError reports one game whose stored form makes no sense.
type UnreadableError struct {
	Room  Number
	Cause error
}

func (e *UnreadableError) Error() string {
	return fmt.Sprintf("room %v cannot be read: %v", e.Room, e.Cause)
}

// NotABackupError refuses to restore from a file in which nothing of Rookery's can be read.
type NotABackupError struct{ Path string }

func (e *NotABackupError) Error() string { return e.Path + " is not a backup" }

// AccessProblem says why the database cannot be used.
type AccessProblem string

// The reasons why a database cannot be used.
const (
	DiskFull   AccessProblem = "the disk is full"
	Unwritable AccessProblem = "it cannot be written"
	Busy       AccessProblem = "another program has it locked"
	TooNew     AccessProblem = "it comes from a newer version"
	Failing    AccessProblem = "it failed"
)

// AccessError reports a database that cannot be used just now. Every later call
// tries again.
type AccessError struct {
	Path    string
	Problem AccessProblem
	Cause   error
}

// NewAccessError classifies a failure to use a file.
func NewAccessError(path string, cause error) *AccessError {
	return &AccessError{Path: path, Problem: problemOf(cause), Cause: cause}
}

func (e *AccessError) Error() string { return fmt.Sprintf("%s: %s: %v", e.Path, e.Problem, e.Cause) }

func (e *AccessError) Unwrap() error { return e.Cause }

var (
	errTooNew  = errors.New("unknown format version")
	errDamaged = errors.New("the database is damaged")
	errLocked  = errors.New("timed out waiting for its lock")
)

func isDamage(err error) bool { return sqliteDamage(err) || errors.Is(err, errDamaged) }

func problemOf(err error) AccessProblem {
	switch {
	case errors.Is(err, errTooNew):
		return TooNew
	case errors.Is(err, syscall.ENOSPC):
		return DiskFull
	case errors.Is(err, errLocked):
		return Busy
	}
	if problem := sqliteProblem(err); problem != Failing {
		return problem
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) || errors.Is(err, syscall.ENOTDIR) {
		return Unwritable
	}
	return Failing
}

// asAccessError wraps an error in an *AccessError, unless it is
// nil or already one of this package's typed errors.
func asAccessError(path string, err error) error {
	switch err.(type) { //nolint:errorlint // This package returns them unwrapped.
	case nil, *NoGameError, *TakenError, *StaleError, *UnreadableError, *NotABackupError, *AccessError:
		return err
	default:
		return NewAccessError(path, err)
	}
}
