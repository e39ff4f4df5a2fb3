package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"rookery/core/store/internal/carve"
)

// An archive is a full backup: one SQLite file with the tables of both databases and some text
// files. Its version is the sum of both formats' versions, so it rises with either.
const archiveID = 'R'<<24 | 'o'<<16 | 'o'<<8 | 'k'

func archiveVersion() int { return roomsFormat.current + libraryFormat.current }

// TextFiles are the contents of small files, by name.
type TextFiles map[string]string

// WriteArchive writes the rooms, the library and some files to a new file at a
// path. It checks them first, so damage is repaired and never copied.
func WriteArchive(ctx context.Context, path string, rooms *Store, library *Library, files TextFiles) error {
	library.mu.Lock()
	defer library.mu.Unlock()
	if err := createArchive(path, files); err != nil {
		return err
	}
	err := asAccessError(rooms.file.path(), archiveRooms(ctx, path, rooms.file))
	if err == nil {
		err = asAccessError(library.file.path(), archiveLibrary(ctx, path, library.file))
	}
	if problem := problemOf(err); problem != DiskFull && problem != Unwritable {
		return err
	}
	// The data folder may have had no room for a migration or a repair, so try without writing to it.
	if err := createArchive(path, files); err != nil {
		return err
	}
	for _, d := range []*database{rooms.file, library.file} {
		complete, failure := archiveSalvaged(ctx, path, d)
		if failure != nil {
			return asAccessError(path, failure)
		}
		if !complete {
			return err
		}
	}
	return nil
}

func createArchive(path string, files TextFiles) error {
	err := create(path, "PRAGMA page_size = 4096", func(tx *sql.Tx) error {
		if err := errors.Join(roomsFormat.migrate(tx, 0), libraryFormat.migrate(tx, 0)); err != nil {
			return err
		}
		_, err := tx.Exec(fmt.Sprintf(`CREATE TABLE files (name TEXT NOT NULL, content TEXT NOT NULL, checksum INTEGER) STRICT;
			PRAGMA application_id = %d; PRAGMA user_version = %d`, archiveID, archiveVersion()))
		for name, content := range files {
			if err == nil {
				_, err = tx.Exec("INSERT INTO files VALUES (?1, ?2, crc(?1, ?2))", name, content)
			}
		}
		return err
	})
	return asAccessError(path, err)
}

func archiveLibrary(ctx context.Context, archive string, library *database) error {
	return library.useShared(func(db *sql.DB) error {
		err := snapshot(db, libraryFormat.requireCurrent(func(tx *sql.Tx) error {
			return errors.Join(library.content.verify(tx), checkParts(tx, "SELECT id FROM shelves"), checkNoRows(tx, "SELECT 1 FROM puzzles WHERE NOT "+puzzlesIntact))
		}))
		if err != nil {
			return err
		}
		return copyTables(ctx, db, archive, libraryFormat, nil)
	})
}

// archiveSalvaged adds a database to an archive without writing to the
// data folder. Its temporary copy goes next to the archive.
func archiveSalvaged(ctx context.Context, archive string, d *database) (complete bool, err error) {
	if !exists(d.path()) {
		return !d.shouldExist(), nil
	}
	copied := archive + "-" + d.format.name
	defer func() { err = errors.Join(err, removeDatabase(copied)) }()
	var loss Loss
	salvage := func() (err error) {
		loss, err = d.salvage(ctx, d.path(), copied)
		return err
	}
	err = d.withLock(shared, salvage)
	if problemOf(err) == Unwritable {
		err = salvage() // If the lock file cannot be created, nothing else can be writing either.
	}
	if err != nil || loss.Some {
		return false, err
	}
	return true, withConnection(copied, "mode=rw", lockTimeout, func(db *sql.DB) error { return copyTables(ctx, db, archive, d.format, nil) })
}

func archiveRooms(ctx context.Context, archive string, rooms *database) (err error) {
	if !exists(rooms.path()) && !rooms.shouldExist() {
		return nil
	}
	copied := archive + "-rooms"
	defer func() { err = errors.Join(err, removeDatabase(copied)) }()
	if err := rooms.content.backUp(rooms, copied); err != nil {
		return err
	}
	return withConnection(copied, "mode=rw", lockTimeout, func(db *sql.DB) error { return copyTables(ctx, db, archive, roomsFormat, nil) })
}

// copyTables copies rows into a file that has the same tables: all of them, or those that a table's condition picks.
func copyTables(ctx context.Context, from *sql.DB, target string, f *format, conditions map[string]string) error {
	if _, err := from.Exec("PRAGMA foreign_keys = OFF; ATTACH ? AS target; PRAGMA target.journal_mode = OFF", target); err != nil {
		return err
	}
	tx, err := from.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // It does nothing after the commit.
	for _, t := range f.tables {
		statement := "INSERT INTO target." + t.name + " SELECT * FROM main." + t.name
		if condition, limited := conditions[t.name]; limited {
			statement += " WHERE " + condition
		}
		if _, err := tx.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return tx.Commit()
}

// ArchivedFiles returns the intact text files of an archive. The result is empty for any other kind of file.
func ArchivedFiles(ctx context.Context, path string) (TextFiles, error) {
	files := TextFiles{}
	return files, eachReadableRow(ctx, path, func(row carve.Row) error {
		if len(row.Values) != 3 {
			return nil
		}
		name, isText := row.Values[0].(string)
		content, _ := row.Values[1].(string)
		if sum, _ := row.Values[2].(int64); isText && sum == rowChecksum(name, content) {
			files[name] = content
		}
		return nil
	})
}

// Unpacked is what could be read of a backup, as a data folder in the current formats.
type Unpacked struct {
	Rooms   *Store
	Library *Library
	Files   TextFiles
	Loss    Loss
}

// Unpack reads an archive, a daily backup or a database, of any earlier format
// and however damaged, into an empty folder. It only reads the file.
func Unpack(ctx context.Context, path, folder string, repair Repairer) (*Unpacked, error) {
	recognised, err := recognise(path)
	if err != nil {
		return nil, err
	}
	found := &Unpacked{Rooms: New(folder), Library: NewLibrary(folder, repair)}
	found.Files, err = ArchivedFiles(ctx, path)
	if err != nil {
		return nil, err
	}
	for _, d := range []*database{found.Rooms.file, found.Library.file} {
		d.scratch = true
		loss, err := d.salvage(ctx, path, d.path())
		if err != nil {
			return nil, asAccessError(d.path(), err)
		}
		found.Loss = Loss{found.Loss.Some || loss.Some, append(found.Loss.Rooms, loss.Rooms...), append(found.Loss.Imports, loss.Imports...)}
	}
	if !recognised && len(found.Files) == 0 && !hasRows(found.Rooms.file, "games") && !hasRows(found.Library.file, "parts", "room_notes", "reviews", "attempts", "puzzles") {
		return nil, &NotABackupError{Path: path}
	}
	return found, nil
}

// recognise reports whether a file has one of Rookery's schemas. It returns an
// error if the file is too new or belongs to another program.
func recognise(path string) (bool, error) {
	if file, err := os.Stat(path); err != nil {
		return false, err
	} else if !file.Mode().IsRegular() {
		return false, &NotABackupError{Path: path}
	}
	var id, version int
	var tables []string
	readErr := withConnection(path, "mode=ro&immutable=1", lockTimeout, func(db *sql.DB) error {
		if err := db.QueryRow("SELECT * FROM pragma_application_id, pragma_user_version").Scan(&id, &version); err != nil {
			return err
		}
		rows, err := db.Query("SELECT name FROM sqlite_schema")
		tables, err = collect(rows, err, func(name *string) error { return rows.Scan(name) })
		return err
	})
	var latest int
	switch {
	case id == archiveID:
		latest = archiveVersion()
	case readErr != nil, len(tables) == 0:
		return false, nil //nolint:nilerr // Its rows may be readable all the same.
	case slices.Contains(tables, "in_progress"):
		latest = roomsFormat.current
	case slices.Contains(tables, "room_notes"):
		latest = libraryFormat.current
	default:
		return false, &NotABackupError{Path: path}
	}
	if version > latest {
		return false, asAccessError(path, fmt.Errorf("%w %d", errTooNew, version))
	}
	return true, nil
}

func hasRows(d *database, tables ...string) bool {
	return slices.ContainsFunc(tables, func(name string) bool {
		return queryReadOnly(d.path(), lockTimeout, func(tx *sql.Tx) error { return checkNoRows(tx, "SELECT 1 FROM "+name) }) != nil
	})
}

// InScratchFolder runs work with an empty folder inside a data folder, and removes
// it afterwards. It first removes any that a killed process left.
func InScratchFolder(dataFolder string, work func(folder string) error) error {
	scratch, err := filepath.Abs(filepath.Join(dataFolder, ".restoring"))
	if err == nil {
		err = os.MkdirAll(dataFolder, 0o700)
	}
	if err != nil {
		return asAccessError(dataFolder, err)
	}
	var failure error
	err = withLock(dataFolder, "restoring", exclusive, lockTimeout, func() error {
		if err := errors.Join(os.RemoveAll(scratch), os.Mkdir(scratch, 0o700)); err != nil {
			return err
		}
		failure = work(scratch)
		return os.RemoveAll(scratch)
	})
	if failure != nil {
		return failure
	}
	return asAccessError(dataFolder, err)
}
