package store

import (
	"database/sql"
	"errors"
	"fmt"

	"rookery/core/internal/checksum"
)

// ShelfCapacity is the most games that a shelf holds.
const ShelfCapacity = 4096

// partCount is how many blobs a shelf has.
const partCount = 4

// The library's first formats with reviews and attempts, and with holds and own games.
const (
	coachFormat = 2
	holdsFormat = 3
)

// ShelfID names a shelf, in the order stored. It is never used again.
type ShelfID int64

// Shelf is some hundreds of games, which are stored together as a few blobs.
type Shelf struct {
	ID ShelfID
	// Import is the one that it is listed with.
	Import ImportID
	// Revision changes with its blobs. It is 0 for a shelf that has never had any in this file.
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

// After lists the shelves that were stored after one; from 0, all of them.
func (s Shelves) After(id ShelfID) ([]Shelf, error) {
	rows, err := s.tx.Query("SELECT id, import, revision FROM shelves WHERE id > ? ORDER BY id", id)
	return collect(rows, err, func(on *Shelf) error { return rows.Scan(&on.ID, &on.Import, &on.Revision) })
}

// Part returns one blob, or nil if the shelf is gone. A blob that is missing or
// fails its checksum is damage: return the error, and the library is repaired.
func (s Shelves) Part(id ShelfID, part Part) ([]byte, error) {
	var data []byte
	err := s.tx.QueryRow("SELECT data FROM shelves LEFT JOIN parts ON shelf = id AND part = ? WHERE id = ?", part, id).Scan(&data)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	content, sound := checksum.Unseal(data)
	if !sound {
		return nil, fmt.Errorf("%w: part %d of shelf %d", errDamaged, part, id)
	}
	return content, nil
}

// SoundPart is Part for a Mender. It returns nil for a blob that is damaged.
func (s Shelves) SoundPart(id ShelfID, part Part) ([]byte, error) {
	data, err := s.Part(id, part)
	if errors.Is(err, errDamaged) {
		return nil, nil
	}
	return data, err
}

func blobOf(row *sql.Row) (data []byte, err error) {
	err = row.Scan(&data)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return data, err
}

// Add stores a new shelf. The blobs are its parts in order. An import must be given a hold on each of its games.
func (s Shelves) Add(to ImportID, parts [][]byte) (id ShelfID, err error) {
	if err := s.tx.QueryRow("INSERT INTO shelves (import, revision) VALUES (?, 0) RETURNING id", to).Scan(&id); err != nil {
		return 0, err
	}
	return id, s.Replace(id, parts)
}

// Replace writes a shelf's parts anew.
func (s Shelves) Replace(id ShelfID, parts [][]byte) error {
	if _, err := s.tx.Exec("DELETE FROM parts WHERE shelf = ?", id); err != nil {
		return err
	}
	for part, data := range parts {
		if _, err := s.tx.Exec("INSERT INTO parts VALUES (?, ?, ?)", id, part, checksum.Seal(data)); err != nil {
			return err
		}
	}
	_, err := s.tx.Exec("UPDATE shelves SET revision = max(revision + 1, (SELECT count FROM changes)) WHERE id = ?", id)
	return err
}

// Remove deletes a shelf. It names every table, since a salvage does not enforce foreign keys.
func (s Shelves) Remove(id ShelfID) error {
	_, err := s.tx.Exec("DELETE FROM parts WHERE shelf = ?; DELETE FROM holds WHERE shelf = ?; DELETE FROM shelves WHERE id = ?", id, id, id)
	return err
}
