package store

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	backupFolder = "backups"
	backupsKept  = 5
	// The delay keeps the backup out of start-up. Close cuts it short.
	backupDelay = time.Minute
	// backupIntervalFactor keeps the time spent on backups to 1%, however large they grow.
	backupIntervalFactor = 100
)

// backupTimer runs a backup some time after a change, on a goroutine of its own.
type backupTimer struct {
	timer   *time.Timer
	run     func()
	armed   atomic.Bool
	took    atomic.Int64 // the last one's time.Duration
	running sync.Mutex
	pending sync.WaitGroup
}

func (t *backupTimer) schedule(backUp func()) {
	if !t.armed.CompareAndSwap(false, true) {
		return
	}
	t.pending.Add(1)
	t.run = func() {
		defer t.pending.Done()
		t.running.Lock()
		defer t.running.Unlock()
		t.armed.Store(false) // A later change must schedule another backup.
		began := time.Now()
		backUp()
		t.took.Store(int64(time.Since(began)))
	}
	t.timer = time.AfterFunc(max(backupDelay, backupIntervalFactor*time.Duration(t.took.Load())), t.run)
}

// finish runs the backup that is due, and waits for it.
func (t *backupTimer) finish() {
	if t.timer != nil && t.timer.Stop() {
		t.run()
	}
	t.pending.Wait()
}

func (d *database) scheduleBackup() {
	if d.scratch || d.backingUp {
		return
	}
	d.backups.schedule(func() {
		if err := d.backUpDetached(); err != nil {
			log.Printf("no backup of %s was made: %v", d.path(), err)
		}
	})
}

// backUpDetached uses its own database value, so any goroutine may call it.
func (d *database) backUpDetached() error {
	game := newDatabase(d.folder, d.format, d.content)
	game.backingUp, game.onRepair = true, d.onRepair
	return game.backUp()
}

// catchUpBackup makes a backup that was missed because the program was killed or the backup failed.
func (d *database) catchUpBackup() error {
	if !d.isAheadOfBackups() {
		return nil
	}
	err := d.backUpDetached()
	// Neither is worth reporting: a lock is temporary, and every save already reports a newer format.
	if problem := problemOf(err); problem == Busy || problem == TooNew {
		return nil
	}
	return asAccessError(filepath.Join(d.folder, backupFolder), err)
}

func (d *database) isAheadOfBackups() bool {
	file, err := os.Stat(d.path())
	return err == nil && !slices.ContainsFunc(d.backupFiles(), func(path string) bool {
		backup, err := os.Stat(path)
		return err == nil && strings.HasPrefix(backup.Name(), d.format.name+"-") && !backup.ModTime().Before(file.ModTime())
	})
}

// backUp brings today's backup up to date, and removes the oldest.
func (d *database) backUp() error {
	if !exists(d.path()) {
		return nil
	}
	folder := filepath.Join(d.folder, backupFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	return withLock(folder, d.format.name, exclusive, lockTimeout, func() error {
		temp := filepath.Join(folder, d.format.name+tempSuffix)
		if err := d.content.backUp(d, temp); err != nil {
			return errors.Join(err, removeDatabase(temp))
		}
		// While damage is pending, the daily backups may be needed for a restore and must not be replaced or rotated.
		if damage, pending := d.pendingDamage(); pending {
			return os.Rename(temp, d.interimBackup(damage))
		}
		if err := os.Rename(temp, filepath.Join(folder, time.Now().Format(d.dailyLayout()))); err != nil {
			return err
		}
		outdated, daily := d.interimBackups(), d.dailyBackups()
		for _, backup := range daily[:max(0, len(daily)-backupsKept)] {
			outdated = append(outdated, backup.path)
		}
		var err error
		for _, path := range outdated {
			err = errors.Join(err, os.Remove(path))
		}
		return err
	})
}

type dailyBackup struct {
	path string
	day  time.Time
}

func (d *database) dailyLayout() string { return d.format.name + "-2006-01-02.db" }

// dailyBackups lists the daily backups, oldest first.
func (d *database) dailyBackups() (backups []dailyBackup) {
	for _, path := range d.backupFiles() {
		if day, err := time.ParseInLocation(d.dailyLayout(), filepath.Base(path), time.Local); err == nil {
			backups = append(backups, dailyBackup{path, day})
		}
	}
	return backups
}

func (d *database) interimPrefix() string { return d.format.name + "-after-" }

// interimBackup is where the database is backed up while damage is pending.
func (d *database) interimBackup(damage Damage) string {
	return filepath.Join(d.folder, backupFolder, d.interimPrefix()+filepath.Base(damage.Folder)+".db")
}

func (d *database) interimBackups() (paths []string) {
	for _, path := range d.backupFiles() {
		if strings.HasPrefix(filepath.Base(path), d.interimPrefix()) {
			paths = append(paths, path)
		}
	}
	return paths
}

func (d *database) backupFiles() (paths []string) {
	folder := filepath.Join(d.folder, backupFolder)
	entries, _ := os.ReadDir(folder) // No folder, no backups.
	for _, entry := range entries {
		paths = append(paths, filepath.Join(folder, entry.Name()))
	}
	return paths
}
