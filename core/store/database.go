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

// content is the behaviour that differs between the rooms and the library.
type content interface {
	// upgrade completes a migration, in its transaction.
	upgrade(*sql.Tx) error
	// verify looks for damage before a file is first used.
	verify(*sql.Tx) error
	// repair makes salvaged rows consistent.
	repair(*sql.Tx) (Loss, error)
	// backUp writes the daily backup to a new file, unless it finds new damage.
	backUp(from *database, temp string) error
}

// database is one SQLite file of a data folder, which it locks, migrates,
// repairs and backs up. It connects anew for each transaction, with a rollback
// journal. So nothing is cached or mapped that could go stale on a network
// drive, and any process can move the file aside.
type database struct {
	format  *format
	content content
	folder  string
	wait    time.Duration // for a lock
	// scratch marks a copy that is being restored from, which is neither repaired nor backed up.
	scratch bool
	// backingUp is set while a backup reads through this value, so that it schedules no further backup.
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
	return &database{format: f, content: c, folder: folder, wait: lockTimeout}
}

func (d *database) path() string { return filepath.Join(d.folder, d.format.fileName()) }

func (d *database) withLock(mode lockMode, work func() error) error {
	return withLock(d.folder, d.format.name, mode, d.wait, work)
}

// write runs a change as one transaction, which is on the disk when it returns.
// After a repair it runs the change a second time.
func (d *database) write(change func(*sql.Tx) error) error {
	err := d.useExclusive(func(db *sql.DB) error { return transact(db, d.format.requireCurrent(change)) })
	if err == nil {
		d.scheduleBackup()
	}
	return asAccessError(d.path(), err)
}

// read runs a query on one snapshot, and again after a repair. It does nothing if there is no database yet.
func (d *database) read(query func(*sql.Tx) error) error {
	return asAccessError(d.path(), d.useShared(func(db *sql.DB) error { return snapshot(db, query) }))
}

// useShared runs work on a connection under the shared lock.
func (d *database) useShared(work func(*sql.DB) error) error {
	if _, err := os.Stat(d.path()); errors.Is(err, fs.ErrNotExist) && !d.shouldExist() {
		return nil
	}
	ready := false
	err := d.withLock(shared, func() error {
		ready = d.isVerified()
		if !ready {
			return nil
		}
		return d.diagnose(d.withConnection(work))
	})
	if !ready && err == nil || isDamage(err) {
		err = d.useExclusive(work)
	}
	if problem := problemOf(err); !ready && (problem == Unwritable || problem == DiskFull) {
		// A file that cannot be locked or migrated just now is read as it is.
		if withConnection(d.path(), readOnlyOptions(d.path()), d.wait, work) == nil {
			return nil
		}
	}
	return err
}

// useExclusive runs work on a connection under the exclusive lock. If it
// finds damage, it repairs the file and tries once more.
func (d *database) useExclusive(work func(*sql.DB) error) error {
	if err := os.MkdirAll(d.folder, 0o700); err != nil {
		return err
	}
	attempt := func() error {
		if err := d.prepare(); err != nil {
			return err
		}
		return d.withConnection(work)
	}
	return d.withLock(exclusive, func() error {
		err := d.diagnose(attempt())
		if !isDamage(err) || d.scratch {
			return err
		}
		if err := d.repair(err); err != nil {
			return err
		}
		return attempt()
	})
}

func (d *database) withConnection(work func(*sql.DB) error) error {
	return withConnection(d.path(), "mode=rwc&_fk=on&_stmt_cache_size=16&_secure_delete="+d.format.secureDelete, d.wait, work)
}

// diagnose checks whether an unexplained error, such as a value of the
// wrong type, was caused by damage, and marks it if so.
func (d *database) diagnose(err error) error {
	switch failure, _ := errors.AsType[*AccessError](asAccessError(d.path(), err)); {
	case failure == nil, failure.Problem != Failing, isDamage(err), errors.Is(err, context.Canceled):
		return err
	case isDamage(queryReadOnly(d.path(), d.wait, checkPages)), isDamage(queryReadOnly(d.path(), d.wait, d.format.checkSchema)):
		return errors.Join(errDamaged, err)
	default:
		return err
	}
}

// shouldExist reports whether backups show that the database once existed.
func (d *database) shouldExist() bool { return !d.scratch && len(d.dailyBackups()) > 0 }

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
	if err := d.checkBeforeOpen(); err != nil {
		return err
	}
	err := d.withConnection(func(db *sql.DB) error {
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
	d.verified, err = statIdentity(d.path())
	return err
}

// checkBeforeOpen reads the version first, because opening for
// writing could alter a file that is too new or damaged.
func (d *database) checkBeforeOpen() error {
	file, err := os.Stat(d.path())
	// SQLite would take an emptied file for a new one.
	if (errors.Is(err, fs.ErrNotExist) || err == nil && file.Size() == 0) && d.shouldExist() {
		return errDamaged
	}
	err = queryReadOnly(d.path(), d.wait, func(tx *sql.Tx) error {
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

// migrate runs all outstanding migrations in one transaction.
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
		d.scheduleBackup()
	}
	return err
}

// statIdentity is os.Stat with the file's identity loaded at once. On Windows a FileInfo
// loads it only when first compared, by which time the path may name another file.
func statIdentity(path string) (os.FileInfo, error) {
	file, err := os.Stat(path)
	if err == nil {
		os.SameFile(file, file)
	}
	return file, err
}

func checkPages(tx *sql.Tx) error { return checkPragma(tx, "PRAGMA quick_check(1)") }

// checkPragma runs one of SQLite's integrity checks, and returns errDamaged if it fails.
func checkPragma(tx *sql.Tx, check string) error {
	var result string
	err := tx.QueryRow(check).Scan(&result)
	if err == nil && result != "ok" {
		return errors.Join(errDamaged, errors.New(result))
	}
	return err
}
