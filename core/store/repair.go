package store

import (
	"context"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"time"
)

// IdentityFile holds a random token that is copied into every archive. A new archive
// may replace only one with the same token. Damage removes the file.
const IdentityFile = ".identity"

// A repair writes the new file under the first name, and gives it the second when it is complete.
const (
	tempSuffix     = ".draft"
	repairedSuffix = ".repaired"
)

// repair replaces the file with a new one that has every readable row. If anything was lost, it
// sets the old file aside and writes a damage report. The caller holds the lock.
func (d *database) repair(cause error) error {
	log.Printf("repairing %s: %v", d.path(), cause)
	file, err := os.Stat(d.path())
	missing := errors.Is(err, fs.ErrNotExist)
	temp := d.path() + tempSuffix
	defer func() { _ = removeDatabase(temp) }() // It is there only after a failure, which is reported.
	loss, err := d.salvage(context.Background(), d.path(), temp)
	if err != nil {
		return err
	}
	if loss.Some || missing || file.Size() == 0 {
		err = d.setAside(temp, Damage{Missing: missing, Unreadable: loss.Rooms, Imports: loss.Imports})
	} else {
		err = os.Rename(temp, d.path())
	}
	if err != nil {
		return err
	}
	d.verified = nil
	d.generation++
	d.scheduleBackup()
	if d.onRepair != nil {
		d.onRepair()
	}
	return nil
}

// setAside moves the damaged file away and puts temp in its place. The report
// is written first, so that being killed cannot hide the damage.
func (d *database) setAside(temp string, damage Damage) (err error) {
	parent := filepath.Join(d.folder, damagedFolder)
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return err
	}
	damage.Folder, err = os.MkdirTemp(parent, time.Now().Format("2006-01-02-"))
	if err != nil {
		return err
	}
	if err := d.writeDamageReport(damage); err != nil {
		return err
	}
	// An earlier backup may now be the only full copy.
	if err := os.Remove(filepath.Join(d.folder, IdentityFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(temp, d.path()+repairedSuffix); err != nil {
		return err
	}
	for _, suffix := range append([]string{"", "-shm"}, logSuffixes...) {
		err := os.Rename(d.path()+suffix, filepath.Join(damage.Folder, d.format.fileName()+suffix))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return d.finishRepair()
}

// finishRepair puts a repaired file in place, once the damaged one has been moved away.
func (d *database) finishRepair() error {
	repaired := d.path() + repairedSuffix
	if !exists(repaired) {
		return nil
	}
	if exists(d.path()) {
		return os.Remove(repaired) // The damaged file is still there, and will be repaired again.
	}
	// A log left behind would be played into the new file.
	if err := removeDatabase(d.path()); err != nil {
		return err
	}
	return os.Rename(repaired, d.path())
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
