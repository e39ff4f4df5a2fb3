package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// content is what the rooms and the library each know of their own rows.
type content interface {
	// upgrade completes a migration, in its transaction.
	upgrade(*sql.Tx) error
	// verify looks for damage before a file is first used.
	verify(*sql.Tx) error
	// mend makes salvaged rows agree with each other.
	mend(*sql.Tx) (Loss, error)
	// backUp writes what is backed up daily to a new file, unless it finds damage.
	backUp(from *database, draft string) error
}

// database is one SQLite file of a data folder, which it locks, migrates,
// repairs and backs up. It connects anew for each transaction, with a rollback
// journal. So nothing is cached or mapped that could go stale on a network
// drive, and any copy of the program can move the file aside.
type database struct {
	format  *format
	content content
	folder  string
	wait    time.Duration // for a lock
	// scratch marks a copy that is being restored from, which is neither repaired nor backed up.
	scratch bool
	// backingUp marks the one that a backup reads through, which asks for no further backup.
	backingUp bool

	// onRepair, if set, is called after a repair, on the goroutine that found the damage.
	onRepair func()

	verified   fs.FileInfo // the file that has been migrated and verified
	generation int
	backups    backupTimer
}

func newDatabase(folder string, f *format, c content) *database {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	return &database{format: f, content: c, folder: folder, wait: patience}
}

func (d *database) path() string { return filepath.Join(d.folder, d.format.fileName()) }

func (d *database) locked(mode access, work func() error) error {
	return holdingLock(d.folder, d.format.name, mode, d.wait, work)
}

// write runs a change as one transaction, which is on the disk when it returns.
// After a repair it runs the change a second time.
func (d *database) write(change func(*sql.Tx) error) error {
	err := d.useAlone(func(db *sql.DB) error { return transact(db, d.format.required(change)) })
	if err == nil {
		d.changed()
	}
	return explained(d.path(), err)
}

// read runs a query on one snapshot, and again after a repair. It does nothing if there is no database yet.
func (d *database) read(query func(*sql.Tx) error) error {
	return explained(d.path(), d.useShared(func(db *sql.DB) error { return snapshot(db, query) }))
}

// useShared lends work a connection for reading, beside other readers.
func (d *database) useShared(work func(*sql.DB) error) error {
	if _, err := os.Stat(d.path()); errors.Is(err, fs.ErrNotExist) && !d.expected() {
		return nil
	}
	ready := false
	err := d.locked(shared, func() error {
		ready = d.isVerified()
		if !ready {
			return nil
		}
		return d.diagnosed(d.connected(work))
	})
	if !ready && err == nil || isDamage(err) {
		err = d.useAlone(work)
	}
	if trouble := troubleOf(err); !ready && (trouble == Unwritable || trouble == DiskFull) {
		// A file that cannot be locked or migrated just now is read as it is.
		if connected(d.path(), readOnly(d.path()), d.wait, work) == nil {
			return nil
		}
	}
	return err
}

// useAlone lends work the only connection. If that meets damage, it repairs the file and tries once more.
func (d *database) useAlone(work func(*sql.DB) error) error {
	if err := os.MkdirAll(d.folder, 0o700); err != nil {
		return err
	}
	attempt := func() error {
		if err := d.prepare(); err != nil {
			return err
		}
		return d.connected(work)
	}
	return d.locked(exclusive, func() error {
		err := d.diagnosed(attempt())
		if !isDamage(err) || d.scratch {
			return err
		}
		if err := d.repair(err); err != nil {
			return err
		}
		return attempt()
	})
}

func (d *database) connected(work func(*sql.DB) error) error {
	return connected(d.path(), "mode=rwc&_fk=on&_secure_delete="+d.format.secureDelete, d.wait, work)
}

// diagnosed asks SQLite whether damage is behind a failure with no known cause, such as a value of the wrong type.
func (d *database) diagnosed(err error) error {
	switch failure, _ := errors.AsType[*AccessError](explained(d.path(), err)); {
	case failure == nil, failure.Trouble != Failing, isDamage(err), errors.Is(err, context.Canceled):
		return err
	case isDamage(peek(d.path(), d.wait, checkPages)), isDamage(peek(d.path(), d.wait, d.format.checkSchema)):
		return errors.Join(errDamaged, err)
	default:
		return err
	}
}

// expected reports whether backups show that there has been a database.
func (d *database) expected() bool { return !d.scratch && len(d.dailyBackups()) > 0 }

func (d *database) isVerified() bool {
	file, err := os.Stat(d.path())
	return err == nil && file.Size() > 0 && os.SameFile(file, d.verified)
}

// prepare creates, migrates and verifies the file, unless that has been done.
func (d *database) prepare() error {
	if d.isVerified() {
		return nil
	}
	if err := d.finishRepair(); err != nil {
		return err
	}
	if err := d.inspect(); err != nil {
		return err
	}
	err := d.connected(func(db *sql.DB) error {
		// A backup does its own checking.
		if err := d.migrate(db); err != nil || d.backingUp {
			return err
		}
		return snapshot(db, d.content.verify)
	})
	if err != nil {
		return err
	}
	if d.verified != nil {
		d.generation++
	}
	d.verified, err = identify(d.path())
	return err
}

// inspect looks before opening for writing, which could alter a file that is too new or damaged.
func (d *database) inspect() error {
	file, err := os.Stat(d.path())
	// SQLite would take an emptied file for a new one.
	if (errors.Is(err, fs.ErrNotExist) || err == nil && file.Size() == 0) && d.expected() {
		return errDamaged
	}
	err = peek(d.path(), d.wait, func(tx *sql.Tx) error {
		_, err := d.format.version(tx)
		if errors.Is(err, errTooNew) && isDamage(d.format.checkSchema(tx)) {
			return errDamaged
		}
		return err
	})
	if errors.Is(err, errTooNew) || isDamage(err) {
		return err
	}
	return nil // Opening it will create it, or say why not.
}

// migrate does all that is due in one transaction.
func (d *database) migrate(db *sql.DB) error {
	if _, err := db.Exec("PRAGMA journal_mode = DELETE"); err != nil {
		return err
	}
	var version int
	err := snapshot(db, func(tx *sql.Tx) (err error) {
		version, err = d.format.version(tx)
		return err
	})
	if err != nil || version == d.format.current {
		return err
	}
	if _, err := db.Exec(d.format.setup); err != nil {
		return err
	}
	err = transact(db, func(tx *sql.Tx) error {
		if err := d.format.migrate(tx, version); err != nil {
			return err
		}
		return d.content.upgrade(tx)
	})
	if err == nil {
		d.changed()
	}
	return err
}

// identify pins down which file a path names now. On Windows a FileInfo looks
// that up only when it is first compared.
func identify(path string) (os.FileInfo, error) {
	file, err := os.Stat(path)
	if err == nil {
		os.SameFile(file, file)
	}
	return file, err
}

func checkPages(tx *sql.Tx) error { return wantOK(tx, "PRAGMA quick_check(1)") }

// wantOK runs one of SQLite's checks.
func wantOK(tx *sql.Tx, check string) error {
	var verdict string
	err := tx.QueryRow(check).Scan(&verdict)
	if err == nil && verdict != "ok" {
		return errors.Join(errDamaged, errors.New(verdict))
	}
	return err
}
