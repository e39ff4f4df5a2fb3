package store

import (
	"database/sql"
	"errors"
	"time"
)

// ImportID names one import. It is never used again.
type ImportID int64

// Import is where some of the library's games came from.
type Import struct {
	ID    ImportID
	Name  string
	Added time.Time
}

// ShelfID names a shelf, in the order stored. It is never used again.
type ShelfID int64

// Shelf is some hundreds of games of one import, which are stored together as a few blobs.
type Shelf struct {
	ID       ShelfID
	Import   ImportID
	Revision Revision
}

// Part numbers one of a shelf's blobs.
type Part int

// Shelves is the library during one transaction.
type Shelves struct {
	tx *sql.Tx
	// format is behind only while reading a file that could not be migrated.
	format int
}

// Changes counts the transactions that have written to the library.
func (s Shelves) Changes() (count Revision, err error) {
	err = s.tx.QueryRow("SELECT count FROM changes").Scan(&count)
	return count, err
}

func (s Shelves) eachRow(scan func(*sql.Rows) error, query string, after int64) error {
	rows, err := s.tx.Query(query, after)
	if err != nil {
		return err
	}
	for err == nil && rows.Next() {
		err = scan(rows)
	}
	return errors.Join(err, rows.Err(), rows.Close())
}

// Imports lists the imports, oldest first.
func (s Shelves) Imports() (imports []Import, err error) {
	err = s.eachRow(func(rows *sql.Rows) error {
		var one Import
		var added int64
		err := rows.Scan(&one.ID, &one.Name, &added)
		one.Added = time.UnixMilli(added)
		imports = append(imports, one)
		return err
	}, "SELECT id, name, added_ms FROM imports WHERE id > ? ORDER BY id", 0)
	return imports, err
}

// AddImport records an import, as yet without games.
func (s Shelves) AddImport(name string) (id ImportID, err error) {
	err = s.tx.QueryRow("INSERT INTO imports (name, added_ms) VALUES (?, ?) RETURNING id", name, time.Now().UnixMilli()).Scan(&id)
	return id, err
}

// After lists the shelves that were stored after one; from 0, all of them.
func (s Shelves) After(id ShelfID) (shelves []Shelf, err error) {
	err = s.eachRow(func(rows *sql.Rows) error {
		shelves = append(shelves, Shelf{})
		shelf := &shelves[len(shelves)-1]
		return rows.Scan(&shelf.ID, &shelf.Import, &shelf.Revision)
	}, "SELECT id, import, revision FROM shelves WHERE id > ? ORDER BY id", int64(id))
	return shelves, err
}

// Part returns one blob, or nil if the shelf is gone.
func (s Shelves) Part(id ShelfID, part Part) ([]byte, error) {
	return blobOf(s.tx.QueryRow("SELECT data FROM parts WHERE shelf = ? AND part = ?", id, part))
}

func blobOf(row *sql.Row) (data []byte, err error) {
	if err = row.Scan(&data); errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return data, err
}

// Add stores a new shelf. The blobs are its parts in order.
func (s Shelves) Add(to ImportID, parts [][]byte) (id ShelfID, err error) {
	if err := s.tx.QueryRow("INSERT INTO shelves (import, revision) VALUES (?, 0) RETURNING id", to).Scan(&id); err != nil {
		return 0, err
	}
	return id, s.Replace(id, parts)
}

// Replace writes a shelf's parts anew.
func (s Shelves) Replace(id ShelfID, parts [][]byte) error {
	for part, data := range parts {
		if _, err := s.tx.Exec("REPLACE INTO parts VALUES (?, ?, ?)", id, part, data); err != nil {
			return err
		}
	}
	_, err := s.tx.Exec("UPDATE shelves SET revision = revision + 1 WHERE id = ?", id)
	return err
}

// Remove deletes a shelf.
func (s Shelves) Remove(id ShelfID) error {
	_, err := s.tx.Exec("DELETE FROM shelves WHERE id = ?", id)
	return err
}

// Tidy forgets the imports that have no shelf, and gives free space back to the disk.
func (s Shelves) Tidy() error {
	if _, err := s.tx.Exec("DELETE FROM imports WHERE id NOT IN (SELECT import FROM shelves)"); err != nil {
		return err
	}
	rows, err := s.tx.Query("PRAGMA incremental_vacuum")
	if err != nil {
		return err
	}
	for rows.Next() {
		// Each step frees one page.
	}
	return errors.Join(rows.Err(), rows.Close())
}

// RoomNotes returns the annotated tree of a room's game, or nil.
func (s Shelves) RoomNotes(game ID) ([]byte, error) {
	return blobOf(s.tx.QueryRow("SELECT tree FROM room_notes WHERE uid = ?", game))
}

// SetRoomNotes stores the annotated tree of a room's game.
func (s Shelves) SetRoomNotes(game ID, tree []byte) error {
	_, err := s.tx.Exec("REPLACE INTO room_notes VALUES (?, ?)", game, tree)
	return err
}
