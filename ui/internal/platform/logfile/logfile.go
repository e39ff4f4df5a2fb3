// Package logfile keeps the program's log and its crash reports in the data folder.
//
// It imports little on purpose. Go starts packages in the order of their paths
// as their imports become ready, which puts this one before Fyne's.
package logfile

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
)

const (
	logName   = "rookery.log"
	crashName = "crash.log"
	// seenName holds how long crash.log was when it was last mentioned.
	seenName   = ".crash-seen"
	maxLogSize = 1 << 20
)

// Fyne logs three lines while it starts under the C locale, even for a command
// that opens no window. Keep them off standard error.
func init() { log.SetOutput(io.Discard) }

// Start sends the log, and the trace of any panic, to files in a folder. It
// returns the path of the crash log if a crash has gone unmentioned. Where the
// folder cannot be written there is simply no log: saving a game will say so.
func Start(folder string) (crashLog string) {
	if os.MkdirAll(folder, 0o700) != nil {
		return ""
	}
	log.SetOutput(appender(filepath.Join(folder, logName)))

	path := filepath.Join(folder, crashName)
	crashes, err := openToAppend(path)
	if err != nil {
		return ""
	}
	defer func() { _ = crashes.Close() }() // The runtime keeps a copy, and nothing was written.
	if err := debug.SetCrashOutput(crashes, debug.CrashOptions{}); err != nil {
		log.Printf("crashes will not be logged: %v", err)
	}
	if file, err := crashes.Stat(); err == nil && file.Size() > 0 && markSeen(folder, file.Size()) {
		return path
	}
	return ""
}

func markSeen(folder string, size int64) (isNew bool) {
	path, mark := filepath.Join(folder, seenName), strconv.FormatInt(size, 10)
	if seen, err := os.ReadFile(path); err == nil && string(seen) == mark {
		return false
	}
	if err := os.WriteFile(path, []byte(mark), 0o600); err != nil {
		log.Printf("the crash will be mentioned again: %v", err)
	}
	return true
}

func openToAppend(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}

// appender opens its file for each entry: they are rare, and copies of the program share it.
type appender string

func (path appender) Write(entry []byte) (int, error) {
	if file, err := os.Stat(string(path)); err == nil && file.Size() > maxLogSize {
		_ = os.Rename(string(path), string(path)+".old") // If this fails the log just grows.
	}
	file, err := openToAppend(string(path))
	if err != nil {
		return 0, err
	}
	n, err := file.Write(entry)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return n, err
}
