package store

import (
	"database/sql"
	"embed"
	"fmt"
)

//go:embed migrations
var migrations embed.FS

// format is one kind of database. N.sql among its migrations leads from version
// N-1 to N, and never changes once it has been released.
type format struct {
	name       string
	current    int
	migrations string
	// setup runs before any migration. A page size takes hold only in a new file.
	setup string
	// secureDelete keeps deleted rows from being found again in a damaged file.
	secureDelete string
	tables       []table
}

// table describes a table whose rows are salvaged and backed up.
type table struct {
	name string
	// minColumns is the number of columns in its first version.
	minColumns int
	// checksumColumns lists the columns that its checksum covers, if it has one.
	checksumColumns string
	// repairable is set if a row that fails its checksum is kept, to be repaired from a backup.
	repairable bool
}

// These are the first formats in which a room has a checksum, may be coached, and may be shared.
const gamesChecksumFormat, coachedFormat, sharedFormat = 3, 5, 6

// Each format folds its new columns into the last two values, which keeps the checksums of earlier formats valid.
const (
	commonChecksumColumns = `uid, room, rules, start_fen, white, black, white_base_ms, white_added_ms, black_base_ms, black_added_ms,
	white_left_ms, black_left_ms, result, reason, created_ms, played_ms, plies, last_fen, computer_level, `
	uncoachedChecksumColumns = commonChecksumColumns + "computer_engine, computer_side"
	unsharedChecksumColumns  = uncoachedChecksumColumns + " + 2 * coached"
	gamesChecksumColumns     = commonChecksumColumns + "computer_engine || link, computer_side + 2 * coached + 4 * remote"
)

var roomsFormat = &format{
	name: "rooms", current: 6, migrations: "migrations", setup: "PRAGMA page_size = 4096", secureDelete: "on",
	tables: []table{
		{name: "games", minColumns: 20, checksumColumns: gamesChecksumColumns, repairable: true},
		{name: "moves", minColumns: 6},
		{name: "in_progress", minColumns: 2},
		{name: "rated_games", minColumns: 5, checksumColumns: "uid, opponent, half_points, played_ms"},
	},
}

// Large pages suit the library's blobs. It keeps no free pages, so it need not wipe them.
var libraryFormat = &format{
	name: "library", current: 5, migrations: "migrations/library",
	setup: "PRAGMA page_size = 32768; PRAGMA auto_vacuum = FULL", secureDelete: "fast",
	tables: []table{
		{name: "imports", minColumns: 3, checksumColumns: "id, name, added_ms, encoding"},
		{name: "shelves", minColumns: 3},
		{name: "parts", minColumns: 3},
		{name: "holds", minColumns: 4, checksumColumns: "shelf, import, slots"},
		{name: "own_games", minColumns: 6, checksumColumns: "game, import, digest, flags, body"},
		{name: "room_notes", minColumns: 2, checksumColumns: "uid, tree"},
		{name: "reviews", minColumns: 5, checksumColumns: "game, room, done, data"},
		{name: "attempts", minColumns: 5, checksumColumns: "exercise, engine, at_ms, solved"},
		{name: "collected", minColumns: 4, checksumColumns: "game, room, collection"},
		{name: "spellings", minColumns: 4, checksumColumns: "name, person, joined_ms"},
		{name: "puzzles", minColumns: 7, checksumColumns: puzzlesChecksumColumns},
	},
}

func (f *format) fileName() string { return f.name + ".db" }

func (f *format) version(tx *sql.Tx) (int, error) {
	var version int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return 0, err
	}
	switch {
	case version > f.current:
		return version, fmt.Errorf("%w %d", errTooNew, version)
	case version < 0:
		return version, errDamaged
	default:
		return version, nil
	}
}

// migrate leads from a version to the current one.
func (f *format) migrate(tx *sql.Tx, from int) error {
	if err := f.runScripts(tx, from, f.current); err != nil {
		return err
	}
	return f.addChecksums(tx)
}

func (f *format) runScripts(tx *sql.Tx, from, to int) error {
	for next := from + 1; next <= to; next++ {
		script, err := migrations.ReadFile(fmt.Sprintf("%s/%d.sql", f.migrations, next))
		if err != nil {
			return err
		}
		if _, err := tx.Exec(fmt.Sprintf("%s\nPRAGMA user_version = %d", script, next)); err != nil {
			return fmt.Errorf("migrating to format %d: %w", next, err)
		}
	}
	return nil
}

// addChecksums fills in the checksums of rows from a version that had none.
func (f *format) addChecksums(tx *sql.Tx) error {
	for _, t := range f.tables {
		if t.checksumColumns == "" {
			continue
		}
		if _, err := tx.Exec("UPDATE " + t.name + " SET checksum = crc(" + t.checksumColumns + ") WHERE checksum IS NULL"); err != nil {
			return err
		}
	}
	return nil
}

// requireCurrent guards against a database that could not be migrated,
// or that a newer version has migrated while this one was running.
func (f *format) requireCurrent(query func(*sql.Tx) error) func(*sql.Tx) error {
	return f.requireAtLeast(f.current, query)
}

func (f *format) requireAtLeast(oldest int, query func(*sql.Tx) error) func(*sql.Tx) error {
	return func(tx *sql.Tx) error {
		version, err := f.version(tx)
		if err != nil {
			return err
		}
		if version < oldest {
			return fmt.Errorf("format %d needs migrating", version)
		}
		return query(tx)
	}
}
