package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/natefinch/atomic"
)

const damagedFolder = "damaged"

// Damage describes a database that was damaged and rebuilt, or went missing. It is stored as a JSON
// report, so it survives a restart, and is pending until the player restores or declines.
type Damage struct {
	// Library is set if it was the library, and not the rooms.
	Library bool `json:"-"`
	// Folder is where the damaged file is now.
	Folder string `json:"folder"`
	// Backup is the day of the latest backup, or zero.
	Backup time.Time `json:"backup"`
	// Rooms is the highest room in a backup. New games are numbered
	// after it, so that restored ones keep their numbers.
	Rooms Number `json:"rooms"`
	// Missing means that there was no database to set aside.
	Missing bool `json:"missing"`
	// Unsalvaged is set in reports from the first release, which did not
	// salvage the damaged file: its games still have to be restored.
	Unsalvaged bool `json:"readable,omitempty"`
	// Unreadable are the rooms whose games cannot be read.
	Unreadable []Number `json:"unreadable"`
	// Imports names the files of which games are known to be lost.
	Imports []string `json:"imports"`
}

// Restorable reports whether there is anything to restore from.
func (d Damage) Restorable() bool { return d.Unsalvaged || !d.Backup.IsZero() }

// Damages returns the pending damage in a data folder.
func Damages(folder string) (all []Damage) {
	for _, f := range []*format{roomsFormat, libraryFormat} {
		if damage, pending := newDatabase(folder, f, nil).pendingDamage(); pending {
			all = append(all, damage)
		}
	}
	return all
}

func (d *database) damageReportPath() string {
	name := "unanswered.json"
	if d.format == libraryFormat {
		name = "unanswered-library.json"
	}
	return filepath.Join(d.folder, damagedFolder, name)
}

func (d *database) pendingDamage() (pendingDamage Damage, pending bool) {
	report, err := os.ReadFile(d.damageReportPath())
	if err != nil || json.Unmarshal(report, &pendingDamage) != nil {
		return Damage{}, false
	}
	pendingDamage.Library = d.format == libraryFormat
	// Rebuild the path from its base name, in case the data folder has moved.
	pendingDamage.Folder = filepath.Join(d.folder, damagedFolder, filepath.Base(pendingDamage.Folder))
	return pendingDamage, true
}

func (d *database) writeDamageReport(damage Damage) error {
	earlier, _ := d.pendingDamage()
	damage.Imports = slices.Compact(slices.Sorted(slices.Values(append(damage.Imports, earlier.Imports...))))
	for _, backup := range d.dailyBackups() {
		damage.Backup = backup.day
	}
	if d.format == roomsFormat {
		damage.Rooms = max(earlier.Rooms, highestRoom(d.dailyBackups()))
	}
	report, err := json.Marshal(damage)
	if err != nil {
		return err
	}
	return atomic.WriteFile(d.damageReportPath(), bytes.NewReader(report))
}

func highestRoom(backups []dailyBackup) (highest Number) {
	for _, backup := range slices.Backward(backups) {
		err := queryReadOnly(backup.path, lockTimeout, func(tx *sql.Tx) error {
			return tx.QueryRow("SELECT coalesce(max(room), 0) FROM games").Scan(&highest)
		})
		if err == nil {
			break
		}
	}
	return highest
}

// RestoreSources lists the files that a damaged database can be restored from, newest first.
type RestoreSources struct {
	// Recent must all be merged: the damaged rooms file itself, and the backups made after earlier damage.
	Recent []string
	// Daily are merged only up to the first that is intact.
	Daily []string
}

func (d *database) sources() (sources RestoreSources) {
	damage, pending := d.pendingDamage()
	if !pending {
		return RestoreSources{}
	}
	if setAside := filepath.Join(damage.Folder, d.format.fileName()); d.format == roomsFormat && exists(setAside) {
		sources.Recent = append(sources.Recent, setAside)
	}
	for _, path := range slices.Backward(d.interimBackups()) {
		if path != d.interimBackup(damage) {
			sources.Recent = append(sources.Recent, path)
		}
	}
	for _, backup := range slices.Backward(d.dailyBackups()) {
		sources.Daily = append(sources.Daily, backup.path)
	}
	return sources
}

// dismissDamage runs a last change and clears the pending damage. It first copies the
// backups next to the damaged file, where rotation cannot remove them.
func (d *database) dismissDamage(last func(*sql.Tx) error) error {
	damage, pending := d.pendingDamage()
	if !pending {
		return nil
	}
	if err := os.MkdirAll(damage.Folder, 0o700); err != nil {
		return asAccessError(d.path(), err)
	}
	backups := d.interimBackups()
	for _, backup := range d.dailyBackups() {
		backups = append(backups, backup.path)
	}
	for _, path := range backups {
		if err := copyFile(path, filepath.Join(damage.Folder, filepath.Base(path))); err != nil {
			return asAccessError(path, err)
		}
	}
	if err := d.write(last); err != nil {
		return err
	}
	if err := os.Remove(d.damageReportPath()); !errors.Is(err, fs.ErrNotExist) {
		return asAccessError(d.path(), err)
	}
	return nil
}

// RestoreSources returns what the rooms can be restored from. It is empty unless damage is pending.
func (s *Store) RestoreSources() RestoreSources { return s.file.sources() }

// DismissDamage clears the pending damage, whether or not it was restored. A room that is
// still unreadable is cut to its readable moves. The damaged file is kept.
func (s *Store) DismissDamage() error { return s.file.dismissDamage(truncateUnreadable) }

func (s *Store) reservedRooms() Number {
	damage, _ := s.file.pendingDamage()
	return damage.Rooms
}
