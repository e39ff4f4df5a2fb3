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

// IdentityFile marks the archives that a data folder's next one may replace. Damage removes it.
const IdentityFile = ".identity"

// A repair writes the new file under the first name, and gives it the second when it is complete.
const (
	draftSuffix    = ".draft"
	repairedSuffix = ".repaired"
)

// repair replaces the file with a new one that holds all that can be read of it.
// Unless that was everything, it sets the old one aside and leaves a note for the
// player. The caller holds the lock.
func (d *database) repair(cause error) error {
	log.Printf("repairing %s: %v", d.path(), cause)
	file, err := os.Stat(d.path())
	missing := errors.Is(err, fs.ErrNotExist)
	draft := d.path() + draftSuffix
	defer func() { _ = removeDatabase(draft) }() // It is there only after a failure, which is reported.
	loss, err := d.salvage(context.Background(), d.path(), draft)
	if err != nil {
		return err
	}
	if loss.Some || missing || file.Size() == 0 {
		err = d.setAside(draft, Damage{Missing: missing, Unreadable: loss.Rooms, Imports: loss.Imports})
	} else {
		err = os.Rename(draft, d.path())
	}
	if err != nil {
		return err
	}
	d.verified = nil
	d.generation++
	d.changed()
	if d.onRepair != nil {
		d.onRepair()
	}
	return nil
}

// setAside puts the draft in the file's place. The note comes first, so that no kill can hide the damage.
func (d *database) setAside(draft string, damage Damage) (err error) {
	parent := filepath.Join(d.folder, damagedFolder)
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return err
	}
	damage.Folder, err = os.MkdirTemp(parent, time.Now().Format("2006-01-02-"))
	if err != nil {
		return err
	}
	if err := d.noteDamage(damage); err != nil {
		return err
	}
	// An earlier backup may now be the only full copy.
	if err := os.Remove(filepath.Join(d.folder, IdentityFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(draft, d.path()+repairedSuffix); err != nil {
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
