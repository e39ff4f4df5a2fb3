package store

import (
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"
)

const (
	backupFolder = "backups"
	backupLayout = "rooms-2006-01-02.db"
	backupsKept  = 5
	// The delay keeps the backup out of start-up. Close cuts it short.
	backupDelay = time.Minute
)

// backups copies the database once on each day that it changes. The copying
// has a goroutine and a connection of its own, so it holds up no move.
type backups struct {
	folder  string
	timer   *time.Timer
	armed   atomic.Bool
	working sync.WaitGroup
	damaged atomic.Pointer[fs.FileInfo] // the file in which a backup found damage
}

func (b *backups) schedule() {
	if b.armed.CompareAndSwap(false, true) {
		b.working.Add(1)
		b.timer = time.AfterFunc(backupDelay, b.run)
	}
}

func (b *backups) finish() {
	if b.timer != nil && b.timer.Stop() {
		b.run()
	}
	b.working.Wait()
}

func (b *backups) run() {
	defer b.working.Done()
	defer b.armed.Store(false)
	source, err := identify(filepath.Join(b.folder, fileName))
	if err == nil {
		err = b.makeTodays()
	}
	if isDamage(err) {
		b.damaged.Store(&source)
	} else if err != nil {
		log.Printf("no backup was made: %v", err)
	}
}

// list returns the backups' names, oldest first.
func (b *backups) list() []string {
	entries, _ := os.ReadDir(filepath.Join(b.folder, backupFolder)) // No folder, no backups.
	var names []string
	for _, entry := range entries {
		if _, err := time.Parse(backupLayout, entry.Name()); err == nil {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (b *backups) path(name string) string { return filepath.Join(b.folder, backupFolder, name) }

func (b *backups) makeTodays() error {
	if _, unanswered := readDamage(b.folder); unanswered {
		return nil // Backups of the new, empty database would push out the good ones.
	}
	if err := os.MkdirAll(b.path(""), 0o700); err != nil {
		return err
	}
	return holdingLock(b.path(""), patience, func() error {
		today := b.path(time.Now().Format(backupLayout))
		if _, err := os.Stat(today); err == nil {
			return nil
		}
		if err := b.copyTo(today); err != nil {
			return err
		}
		var err error
		for names := b.list(); len(names) > backupsKept; names = names[1:] {
			err = errors.Join(err, os.Remove(b.path(names[0])))
		}
		return err
	})
}

// copyTo checks the database first, so that damage never reaches a backup.
func (b *backups) copyTo(target string) (err error) {
	draft := b.path("draft")
	if err := os.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	db, err := open(filepath.Join(b.folder, fileName), "mode=ro", patience)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	if err := snapshot(db, checkSound); err != nil {
		return err
	}
	if _, err := db.Exec("VACUUM INTO ?", draft); err != nil {
		return errors.Join(err, os.Remove(draft))
	}
	return os.Rename(draft, target)
}
