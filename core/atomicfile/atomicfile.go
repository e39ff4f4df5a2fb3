// Package atomicfile replaces a large file atomically, and removes the
// temporary files that a killed program left beside it.
package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const (
	folderPrefix = ".rookery-draft-"
	lockName     = "lock"
)

// Replace calls write to create a temporary file, and then moves that to path. The
// file is in a folder of its own, so write may put other files beside it.
func Replace(path string, write func(temp string) error) (err error) {
	removeAbandoned(filepath.Dir(path))
	folder, err := os.MkdirTemp(filepath.Dir(path), folderPrefix)
	if err != nil {
		return err
	}
	lock := flock.New(filepath.Join(folder, lockName))
	_ = lock.Lock() // On a disk without locks, removeAbandoned cannot take it either.
	defer func() {
		failure := errors.Join(lock.Close(), os.RemoveAll(folder))
		if err == nil {
			err = failure
		}
	}()
	temp := filepath.Join(folder, "draft")
	if err := write(temp); err != nil {
		return err
	}
	return atomic.ReplaceFile(temp, path)
}

// removeAbandoned ignores failures, since the next call tries again.
func removeAbandoned(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), folderPrefix) {
			continue
		}
		folder := filepath.Join(parent, entry.Name())
		lock := flock.New(filepath.Join(folder, lockName))
		free, _ := lock.TryLock()
		if free && lock.Close() == nil {
			_ = os.RemoveAll(folder)
		}
	}
}
