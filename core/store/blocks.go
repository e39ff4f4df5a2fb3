package store

import (
	"database/sql"
	"errors"
	"fmt"

	"rookery/core/internal/checksum"
)

// BlockCapacity is the most games that a block holds.
const BlockCapacity = 4096

// partCount is how many blobs a block has.
const partCount = 4

// The first library formats with reviews and attempts, with memberships and annotated
// games, and with collections, spellings and review summaries.
const (
	reviewsFormat     = 2
	membershipsFormat = 3
	collectionsFormat = 4
	puzzlesFormat     = 5
)

// BlockID names a block, in the order stored. IDs are never reused.
type BlockID int64

// GameID returns the ID of the game in one of the block's slots.
func (id BlockID) GameID(slot int) LibraryGameID {
	return LibraryGameID(id)*BlockCapacity + LibraryGameID(slot)
}

// GameRange returns the lowest and highest ID that a game in the block can have.
func (id BlockID) GameRange() (first, last LibraryGameID) {
	return id.GameID(0), id.GameID(BlockCapacity - 1)
}

// LibraryGameID identifies a game in the library: its block's ID times
// BlockCapacity, plus its slot. IDs are never reused.
type LibraryGameID int64

// Split returns the game's block and its slot there.
func (id LibraryGameID) Split() (block BlockID, slot int) {
	return BlockID(id / BlockCapacity), int(id % BlockCapacity)
}

// Block is some hundreds of games, stored together as a few blobs. Its SQL
// table is called shelves, and the columns that refer to it shelf.
type Block struct {
	ID BlockID
	// Import is the import that the block is listed under.
	Import ImportID
	// Revision changes with its blobs. It is 0 for a block that has never had any in this file.
	Revision Revision
}

// Part numbers one of a block's blobs.
type Part int

// LibraryTx is the library during one transaction.
type LibraryTx struct {
	tx *sql.Tx
	// format is older than the current one only when reading a file that could not be migrated.
	format int
}

// WriteCount counts the transactions that have written to the library.
func (t LibraryTx) WriteCount() (count Revision, err error) {
	err = t.tx.QueryRow("SELECT count FROM changes").Scan(&count)
	return count, err
}

// BlocksAfter lists the blocks that were stored after one; from 0, all of them.
func (t LibraryTx) BlocksAfter(id BlockID) ([]Block, error) {
	rows, err := t.tx.Query("SELECT id, import, revision FROM shelves WHERE id > ? ORDER BY id", id)
	return collect(rows, err, func(blk *Block) error { return rows.Scan(&blk.ID, &blk.Import, &blk.Revision) })
}

// Part returns one blob, or nil if the block was removed. A blob that is missing or
// fails its checksum is damage: return the error, and the library is repaired.
func (t LibraryTx) Part(id BlockID, part Part) ([]byte, error) {
	var data []byte
	err := t.tx.QueryRow("SELECT data FROM shelves LEFT JOIN parts ON shelf = id AND part = ? WHERE id = ?", part, id).Scan(&data)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	content, intact := checksum.Unseal(data)
	if !intact {
		return nil, fmt.Errorf("%w: part %d of block %d", errDamaged, part, id)
	}
	return content, nil
}

// IntactPart is Part for a Repairer. It returns nil for a damaged blob.
func (t LibraryTx) IntactPart(id BlockID, part Part) ([]byte, error) {
	data, err := t.Part(id, part)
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

// AddBlock stores a new block from its parts, in order. The
// caller must then give each of its games a membership.
func (t LibraryTx) AddBlock(source ImportID, parts [][]byte) (id BlockID, err error) {
	if err := t.tx.QueryRow("INSERT INTO shelves (import, revision) VALUES (?, 0) RETURNING id", source).Scan(&id); err != nil {
		return 0, err
	}
	return id, t.ReplaceBlock(id, parts)
}

// ReplaceBlock writes a block's parts anew.
func (t LibraryTx) ReplaceBlock(id BlockID, parts [][]byte) error {
	if _, err := t.tx.Exec("DELETE FROM parts WHERE shelf = ?", id); err != nil {
		return err
	}
	for part, data := range parts {
		if _, err := t.tx.Exec("INSERT INTO parts VALUES (?, ?, ?)", id, part, checksum.Seal(data)); err != nil {
			return err
		}
	}
	_, err := t.tx.Exec("UPDATE shelves SET revision = max(revision + 1, (SELECT count FROM changes)) WHERE id = ?", id)
	return err
}

// RemoveBlock deletes a block. It names every table, since a salvage does not enforce foreign keys.
func (t LibraryTx) RemoveBlock(id BlockID) error {
	_, err := t.tx.Exec("DELETE FROM parts WHERE shelf = ?; DELETE FROM holds WHERE shelf = ?; DELETE FROM shelves WHERE id = ?", id, id, id)
	return err
}
