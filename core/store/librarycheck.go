package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"rookery/core/internal/checksum"
)

// smallBlocks selects the blocks of the smallest imports, up to 2 MiB in all. They are checked
// and backed up with the player's own work, because pasted games have no file to import again.
// The query is cheap: length() does not read a blob, imports of more than 64 blocks are not
// measured, and CROSS JOIN keeps SQLite from scanning all parts first.
const smallBlocks = `
	WITH sizes AS (
		SELECT import, sum(length(data)) AS size FROM shelves CROSS JOIN parts ON shelf = id
		WHERE import IN (SELECT import FROM shelves GROUP BY import HAVING count(*) <= 64) GROUP BY import
	), totals AS (SELECT import, sum(size) OVER (ORDER BY size, import) AS total FROM sizes)
	SELECT id FROM shelves WHERE import IN (SELECT import FROM totals WHERE total <= 2 << 20)`

// libraryContent finds damage in the library by its checksums.
type libraryContent struct{ repairBlocks Repairer }

func (c libraryContent) upgrade(tx *sql.Tx) error {
	if err := checkPages(tx); err != nil {
		return err
	}
	loss, err := c.repairBlocks(LibraryTx{tx, libraryFormat.current})
	if err == nil && loss.Some {
		return fmt.Errorf("%w: games of %q", errDamaged, loss.Imports)
	}
	return err
}

// verify reads all but the games of large imports.
func (libraryContent) verify(tx *sql.Tx) error {
	for _, check := range []string{"PRAGMA integrity_check(shelves)", "PRAGMA integrity_check(holds)"} {
		if err := checkPragma(tx, check); err != nil {
			return err
		}
	}
	for _, query := range []string{
		"SELECT 1 FROM shelves WHERE import NOT IN (SELECT id FROM imports) OR id NOT IN (SELECT shelf FROM holds)",
		fmt.Sprint("SELECT 1 WHERE (SELECT count(*) FROM parts) != ", partCount, " * (SELECT count(*) FROM shelves)"),
	} {
		if err := checkNoRows(tx, query); err != nil {
			return err
		}
	}
	return verifySubset(tx, "SELECT id FROM shelves", smallBlocks)
}

// verifySubset checks the player's own work, the memberships of memberBlocks
// and the parts of stored. Both are SQL lists of block IDs.
func verifySubset(tx *sql.Tx, memberBlocks, stored string) error {
	for _, t := range libraryFormat.tables {
		if t.checksumColumns == "" {
			continue
		}
		mismatch := "SELECT 1 FROM " + t.name + " WHERE checksum != crc(" + t.checksumColumns + ")"
		switch t.name {
		case "holds":
			mismatch += " AND shelf IN (" + memberBlocks + ")"
		case "puzzles":
			mismatch += " AND " + fewPuzzles
		default:
			if err := checkPragma(tx, "PRAGMA integrity_check("+t.name+")"); err != nil {
				return err
			}
		}
		if err := checkNoRows(tx, mismatch); err != nil {
			return err
		}
	}
	for _, query := range []string{
		"SELECT 1 WHERE (SELECT count(*) FROM changes WHERE count >= 0) != 1",
		fmt.Sprint("SELECT 1 FROM own_games WHERE game / ", BlockCapacity, " NOT IN (SELECT id FROM shelves)"),
	} {
		if err := checkNoRows(tx, query); err != nil {
			return err
		}
	}
	return checkParts(tx, stored)
}

func checkNoRows(tx *sql.Tx, query string) error {
	var found bool
	err := tx.QueryRow("SELECT EXISTS (" + query + ")").Scan(&found)
	if found {
		return fmt.Errorf("%w: %s", errDamaged, query)
	}
	return err
}

func checkParts(tx *sql.Tx, blocks string) error {
	rows, err := tx.Query("SELECT shelf, data FROM parts WHERE shelf IN (" + blocks + ")")
	_, err = collect(rows, err, func(*struct{}) error {
		var id BlockID
		var data sql.RawBytes
		if err := rows.Scan(&id, &data); err != nil {
			return err
		}
		if _, intact := checksum.Unseal(data); !intact {
			return fmt.Errorf("%w: block %d", errDamaged, id)
		}
		return nil
	})
	return err
}

// repair gives every salvaged game a block and every block an import, and then calls the Repairer.
func (c libraryContent) repair(tx *sql.Tx) (Loss, error) {
	// An import with no blocks was too large for the daily backup.
	absent, err := queryColumn[string](tx, "SELECT name FROM imports WHERE name != '' AND id NOT IN (SELECT import FROM shelves UNION SELECT import FROM holds)")
	if err != nil {
		return Loss{}, err
	}
	// Restart the counters from the clock, so that no revision or ID of the lost file is reused.
	now := time.Now()
	for _, statement := range []string{
		fmt.Sprint("UPDATE changes SET count = ", now.UnixMicro()),
		"INSERT OR IGNORE INTO shelves SELECT shelf, min(import), 1 FROM holds GROUP BY shelf",
		fmt.Sprint("INSERT OR IGNORE INTO shelves SELECT game / ", BlockCapacity, ", import, 0 FROM own_games"),
		"INSERT OR IGNORE INTO shelves SELECT DISTINCT shelf, (SELECT coalesce(max(id), 0) + 1 FROM imports), 1 FROM parts",
		"INSERT OR IGNORE INTO imports (id, name, added_ms) SELECT import, 'library.db', 0 FROM (SELECT import FROM shelves UNION SELECT import FROM holds)",
		"DELETE FROM sqlite_sequence",
		fmt.Sprint("INSERT INTO sqlite_sequence VALUES ('shelves', ", now.Unix(), "), ('imports', ", now.Unix(), ")"),
	} {
		if _, err := tx.Exec(statement); err != nil {
			return Loss{}, err
		}
	}
	if err := libraryFormat.addChecksums(tx); err != nil {
		return Loss{}, err
	}
	loss, err := c.repairBlocks(LibraryTx{tx, libraryFormat.current})
	loss.Imports = append(loss.Imports, absent...)
	return loss, err
}

// backUp checks only what it copies, so that large imports cost it next to nothing.
func (libraryContent) backUp(from *database, temp string) error {
	return from.useShared(func(db *sql.DB) error {
		var blocks string
		err := snapshot(db, libraryFormat.requireCurrent(func(tx *sql.Tx) error {
			if err := tx.QueryRow("SELECT coalesce(group_concat(id), '') FROM (" + smallBlocks + ")").Scan(&blocks); err != nil {
				return err
			}
			return verifySubset(tx, blocks, blocks)
		}))
		if err != nil {
			return err
		}
		if err := create(temp, "PRAGMA auto_vacuum = FULL", func(tx *sql.Tx) error { return libraryFormat.migrate(tx, 0) }); err != nil {
			return err
		}
		small := " IN (" + blocks + ")"
		conditions := map[string]string{"shelves": "id" + small, "parts": "shelf" + small, "holds": "shelf" + small, "puzzles": fewPuzzles}
		return copyTables(context.Background(), db, temp, libraryFormat, conditions)
	})
}
