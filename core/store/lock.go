package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	// lockTimeout is how long to wait for another process, whose transactions take milliseconds.
	lockTimeout = 3 * time.Second
	// shortLockTimeout is used after a timeout, so that a lock which is never released does not delay every retry.
	shortLockTimeout = 10 * time.Millisecond
)

// lockMode says whether others may hold a lock at the same time.
type lockMode bool

const (
	shared    lockMode = true
	exclusive lockMode = false
)

// withLock runs work under one of a folder's lock files. SQLite's own locks are
// not enough: a process loses them all when it closes any descriptor of the
// database, whereas this lock belongs to its one descriptor.
func withLock(folder, name string, mode lockMode, wait time.Duration, work func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	// NFS grants an exclusive lock only on a file that is open for writing.
	lock := flock.New(filepath.Join(folder, "."+name+".lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	take := lock.TryLockContext
	if mode == shared {
		take = lock.TryRLockContext
	}
	_, err := take(ctx, time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return errLocked
	} else if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }() // Closing releases the lock even if it fails.
	return work()
}
