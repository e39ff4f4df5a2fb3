package store

import (
	"cmp"
	"database/sql"
	"sync"
	"time"
)

// Repairer makes the blocks consistent with each other and with the other tables, after a migration
// or a salvage. Package library supplies it, since the store cannot decode a block.
type Repairer func(LibraryTx) (Loss, error)

// Library is the file of imported and annotated games. It is separate from the
// rooms, so that an import never delays a move. Any goroutine may use it.
//
// If a query or change finds damage, the file is repaired and the function is run a second time.
type Library struct {
	mu   sync.Mutex
	file *database
}

// NewLibrary returns the library in a data folder.
func NewLibrary(folder string, repair Repairer) *Library {
	return &Library{file: newDatabase(folder, libraryFormat, libraryContent{repair})}
}

// OnRepair sets a function to call after each repair. It may be called on any
// goroutine, and must not wait for the library. Set it before the library is used.
func (l *Library) OnRepair(report func()) { l.file.onRepair = report }

// Close makes a backup if one is due. The library can still be used afterwards.
func (l *Library) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.file.backups.finish()
}

// CatchUpBackups backs up whichever of the library and the rooms beside it has changed since its last backup.
func (l *Library) CatchUpBackups() error {
	return cmp.Or(New(l.file.folder).file.catchUpBackup(), l.file.catchUpBackup())
}

// Read runs a query on one snapshot. It does nothing if there is no library yet.
func (l *Library) Read(query func(LibraryTx) error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.file.read(func(tx *sql.Tx) error {
		version, err := libraryFormat.version(tx)
		if err != nil || version == 0 {
			return err
		}
		return query(LibraryTx{tx, version})
	})
}

// Write runs a change as one transaction, which is on the disk when it returns.
func (l *Library) Write(change func(LibraryTx) error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.file.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec("UPDATE changes SET count = count + 1"); err != nil {
			return err
		}
		return change(LibraryTx{tx, libraryFormat.current})
	})
}

// WriteWithRetry is Write for background work. It retries for a minute while the file
// is busy, since an import in another process takes the lock repeatedly.
func (l *Library) WriteWithRetry(change func(LibraryTx) error) error {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(shortLockTimeout) {
		err := l.Write(change)
		if problemOf(err) != Busy || time.Now().After(deadline) {
			return err
		}
	}
}

// RestoreSources returns what the library can be restored from. It is empty unless damage is pending.
func (l *Library) RestoreSources() RestoreSources { return l.file.sources() }

// DismissDamage clears the pending damage, whether or not it was restored. The damaged file is kept.
func (l *Library) DismissDamage() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.file.dismissDamage(func(*sql.Tx) error { return nil })
}
