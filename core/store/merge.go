package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/base32"
	"errors"
	"fmt"
	"slices"

	"rookery/core/record"
)

// gamesPerCommit bounds how long a move waits for a merge.
const gamesPerCommit = 50

// Merged tells what Merge did.
type Merged struct {
	// Games counts those that were added, mended or continued.
	Games int
	// Copies gives the new identity of each game that was added beside another version of itself.
	Copies map[ID]ID
}

// Merge adds the games of another store, and loses no move of either. A game
// that both have is left alone if it holds the other's moves, continued if the
// other has only gone on, and otherwise kept in both versions. A game whose room
// is taken gets the next free one. Merging again adds nothing.
func (s *Store) Merge(ctx context.Context, from *Store) (Merged, error) {
	merged := Merged{Copies: map[ID]ID{}}
	rooms, err := from.Rooms()
	if err != nil || len(rooms) == 0 {
		return merged, err
	}
	reserved := max(slices.Max(rooms), s.reservedRooms())
	for some := range slices.Chunk(rooms, gamesPerCommit) {
		games, err := from.readable(some)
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
			if game, unreadable := stored.replayed(); unreadable == nil {
				games = append(games, game)
			}
		}
		return nil
	})
	return games, err
}

// adoptInProgress reopens the other store's game at the next launch, if it has just arrived and none is in progress.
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
		stored, err = loadRows(tx, "room = ? AND created_ms = ? AND checksum IS NOT crc("+gamesSummed+")", game.Room, game.Created.UnixMilli())
	}
	if errors.Is(err, sql.ErrNoRows) {
		m.Games++
		return addGame(tx, &game, reserved)
	} else if err != nil {
		return err
	}
	ours, unreadable := stored.replayed()
	switch {
	case unreadable != nil:
		m.Games++
		return mendRoom(tx, &stored, &game)
	case continues(&ours, &game):
		return fillNames(tx, &ours, &game)
	case continues(&game, &ours) && (ours.Revision == asRestored || game.Played.After(ours.Played)):
		m.Games++
		return continueGame(tx, &ours, &game)
	default:
		original := game.ID
		game.ID = copyID(&game)
		m.Copies[original] = game.ID
		return m.add(tx, game, reserved)
	}
}

// continues reports whether a game has every move of an earlier state, and its result if it had one.
func continues(later, earlier *Game) bool {
	ours, theirs := moveRowsOf(later), moveRowsOf(earlier)
	if outcome := earlier.Record.Outcome(); outcome.Decided() && (later.Record.Outcome() != outcome || len(ours) != len(theirs)) {
		return false
	}
	return slices.EqualFunc(ours[:min(len(ours), len(theirs))], theirs, func(a, b moveRow) bool { return a.move == b.move })
}

// joinedNames prefers our name for each side.
func joinedNames(ours, theirs record.Players) record.Players {
	return record.Players{cmp.Or(ours[0], theirs[0]), cmp.Or(ours[1], theirs[1])}
}

func fillNames(tx *sql.Tx, ours, theirs *Game) error {
	named := *ours
	named.Players = joinedNames(ours.Players, theirs.Players)
	if named.Players == ours.Players {
		return nil
	}
	return continueGame(tx, ours, &named)
}

func continueGame(tx *sql.Tx, ours, later *Game) error {
	later.Players = joinedNames(ours.Players, later.Players)
	// A higher revision makes a copy of the program that has the game open catch up.
	revision := ours.Revision + 1
	if ours.Revision == asRestored {
		revision = asRestored
	}
	return replaceGame(tx, later, revision)
}

// copyID follows from the game's moves, so that merging it again finds the same copy.
func copyID(game *Game) ID {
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

// Offer returns what the rooms can be restored from, while their damage is unanswered.
func (s *Store) Offer() Offer { return s.file.offer() }

// AnswerDamage ends the offer, whether it was taken or not. A room that is still
// unreadable keeps the moves before its damage. The damaged file stays where it is.
func (s *Store) AnswerDamage() error { return s.file.answerDamage(shortenUnreadable) }

func (s *Store) reservedRooms() Number {
	damage, _ := s.file.damage()
	return damage.Rooms
}
