package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/base32"
	"errors"
	"fmt"
	"slices"
)

// gamesPerCommit bounds how long a move waits for a merge.
const gamesPerCommit = 50

// Merged reports what Merge did.
type Merged struct {
	// Games counts those that were added, repaired or continued.
	Games int
	// Forks maps the ID of each game that had diverged to the ID under which the other version was added.
	Forks map[ID]ID
}

// Merge adds the games of another store, and loses no move of either. A game that
// is in both is left alone if it has all the other's moves, extended if the other
// only has more, and otherwise kept in both versions. A game whose room is taken
// gets the next free one. Merging again adds nothing.
func (s *Store) Merge(ctx context.Context, from *Store) (Merged, error) {
	merged := Merged{Forks: map[ID]ID{}}
	if err := s.mergeResults(from); err != nil {
		return merged, err
	}
	rooms, err := from.Rooms()
	if err != nil || len(rooms) == 0 {
		return merged, err
	}
	reserved := max(slices.Max(rooms), s.reservedRooms())
	for batch := range slices.Chunk(rooms, gamesPerCommit) {
		games, err := from.readable(batch)
		err = errors.Join(err, ctx.Err())
		if err != nil {
			return merged, err
		}
		before := merged.Games
		err = s.write(func(tx *sql.Tx) error {
			merged.Games = before
			for _, game := range games {
				if err := merged.add(tx, game, reserved); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			merged.Games = before
			return merged, err
		}
	}
	return merged, s.adoptInProgress(from)
}

func (s *Store) readable(rooms []Number) (games []Game, err error) {
	err = s.read(func(tx *sql.Tx) error {
		for _, room := range rooms {
			stored, err := loadRows(tx, "room = ?", room)
			if err != nil {
				return err
			}
			if game, unreadable := stored.toGame(); unreadable == nil {
				game.Link.Live = false // A restored room waits to be asked before it uses the network.
				games = append(games, game)
			}
		}
		return nil
	})
	return games, err
}

// adoptInProgress marks the other store's game in progress here
// too, if it was just restored and no game is marked.
func (s *Store) adoptInProgress(from *Store) error {
	game, found, _ := from.InProgress() // One that cannot be read has not been merged.
	if !found {
		return nil
	}
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT OR IGNORE INTO in_progress SELECT 1, id FROM games WHERE uid = ? AND revision = ?", game.ID, asRestored)
		return err
	})
}

func (m *Merged) add(tx *sql.Tx, game Game, reserved Number) error {
	stored, err := loadRows(tx, "uid = ?", game.ID)
	if errors.Is(err, sql.ErrNoRows) {
		stored, err = loadRows(tx, "room = ? AND created_ms = ? AND checksum IS NOT crc("+gamesChecksumColumns+")", game.Room, game.Created.UnixMilli())
	}
	if errors.Is(err, sql.ErrNoRows) {
		m.Games++
		return addGame(tx, &game, reserved)
	} else if err != nil {
		return err
	}
	ours, unreadable := stored.toGame()
	switch {
	case unreadable != nil:
		m.Games++
		return repairRoom(tx, &stored, &game)
	case ours.Record.Continues(game.Record):
		return fillNames(tx, &ours, &game)
	case game.Record.Continues(ours.Record) && (ours.Revision == asRestored || game.Played.After(ours.Played)):
		m.Games++
		return continueGame(tx, &ours, &game)
	default:
		original := game.ID
		game.ID, game.Rated = forkID(&game), false // One game must not count twice.
		m.Forks[original] = game.ID
		return m.add(tx, game, reserved)
	}
}

func fillNames(tx *sql.Tx, ours, theirs *Game) error {
	named := *ours
	named.Names = ours.Names.Or(theirs.Names)
	if named.Names == ours.Names {
		return nil
	}
	return continueGame(tx, ours, &named)
}

func continueGame(tx *sql.Tx, ours, later *Game) error {
	later.Names, later.Rated = ours.Names.Or(later.Names), ours.Rated && later.Rated
	// A higher revision makes any process that has the game open reload it.
	revision := ours.Revision + 1
	if ours.Revision == asRestored {
		revision = asRestored
	}
	return replaceGame(tx, later, revision)
}

// forkID is derived from the game's moves, so that a second merge finds the same fork.
func forkID(game *Game) ID {
	sum := sha256.Sum256(fmt.Append(nil, game.ID, moveRowsOf(game), game.Record.Outcome().Result()))
	return ID(base32.StdEncoding.EncodeToString(sum[:])[:len(NewID())])
}

func addGame(tx *sql.Tx, game *Game, reserved Number) error {
	err := saveGame(tx, game, reserved)
	if _, taken := errors.AsType[*TakenError](err); taken {
		game.Room = 0
		err = saveGame(tx, game, reserved)
	}
	if err == nil {
		_, err = tx.Exec("UPDATE games SET revision = ? WHERE uid = ?", asRestored, game.ID)
	}
	return err
}

// replaceGame writes every column and move of a stored game anew. It keeps its room.
func replaceGame(tx *sql.Tx, game *Game, revision Revision) error {
	game.Revision = revision
	row, err := saveHeader(tx, game)
	if err != nil {
		return err
	}
	if _, err := tx.Exec("DELETE FROM moves WHERE game = ?", row); err != nil {
		return err
	}
	return saveMoves(tx, row, game)
}
