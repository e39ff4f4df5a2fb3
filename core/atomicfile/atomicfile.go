// Package atomicfile replaces a large file atomically, and removes the
// temporary files that a killed program left beside it.
package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const (
	folderPrefix = ".rookery-draft-"
	lockName     = "lock"
	// begunName is made once the lock is held, so a folder that has it and is not locked is abandoned.
	begunName = "begun"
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
	if err := os.WriteFile(filepath.Join(folder, begunName), nil, 0o600); err != nil {
		return err
	}
	temp := filepath.Join(folder, "draft")
	if err := write(temp); err != nil {
		return err
	}
	return atomic.ReplaceFile(temp, path)
}

// WriteFile is Replace for content that is in memory.
func WriteFile(path string, data []byte, mode os.FileMode) error {
	return Replace(path, func(temp string) error { return os.WriteFile(temp, data, mode) })
}

// removeAbandoned ignores failures, since the next call tries again.
func removeAbandoned(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), folderPrefix) {
			continue
		}
		folder := filepath.Join(parent, entry.Name())
		if mayAwaitLock(folder) {
			continue
		}
		lock := flock.New(filepath.Join(folder, lockName))
		free, _ := lock.TryLock()
		if free && lock.Close() == nil {
			_ = os.RemoveAll(folder)
		}
	}
}

// mayAwaitLock reports whether a folder is new and has nothing in it yet, so that its maker may be about to lock it.
func mayAwaitLock(folder string) bool {
	entries, _ := os.ReadDir(folder)
	info, err := os.Stat(folder)
	begun := slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return entry.Name() != lockName })
	return !begun && err == nil && time.Since(info.ModTime()) < time.Hour
}
