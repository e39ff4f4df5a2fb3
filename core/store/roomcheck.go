package store

import (
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"rookery/core/board"
)

// roomsContent finds damage in the rooms by replaying them: every move must be
// legal, and the last must lead to the position that was stored beside them.
// The rest of a room has a checksum.
type roomsContent struct{}

func (roomsContent) upgrade(*sql.Tx) error { return nil }

// verify does nothing, so that start-up reads only one game. Rooms are checked when loaded and when backed up.
func (roomsContent) verify(*sql.Tx) error { return nil }

func (roomsContent) repair(tx *sql.Tx) (Loss, error) {
	orphans, err := affected(tx.Exec("DELETE FROM moves WHERE game NOT IN (SELECT id FROM games)"))
	if err != nil {
		return Loss{}, err
	}
	if _, err := tx.Exec(`UPDATE moves SET parent = NULL WHERE parent NOT IN (SELECT id FROM moves);
		DELETE FROM in_progress WHERE game NOT IN (SELECT id FROM games)`); err != nil {
		return Loss{}, err
	}
	unreadable, err := unreadableRooms(tx)
	return Loss{Some: orphans > 0 || len(unreadable) > 0, Rooms: unreadable}, err
}

// backUp checks a copy, so that it holds up a move only while the file is copied.
func (roomsContent) backUp(from *database, temp string) error {
	copyRooms := func() error {
		return from.useShared(func(db *sql.DB) error {
			// Reading first rolls back any interrupted transaction.
			return snapshot(db, roomsFormat.requireCurrent(func(*sql.Tx) error { return copyFile(from.path(), temp) }))
		})
	}
	check := func(tx *sql.Tx) error {
		if err := checkPages(tx); err != nil {
			return err
		}
		unreadable, err := unreadableRooms(tx)
		if _, pending := from.pendingDamage(); err == nil && len(unreadable) > 0 && !pending {
			return fmt.Errorf("%w: rooms %v cannot be read", errDamaged, unreadable)
		}
		return err
	}
	if err := copyRooms(); err != nil {
		return err
	}
	if queryReadOnly(temp, lockTimeout, check) == nil {
		return nil
	}
	// Run the check on the real file, which triggers a repair.
	if err := from.read(check); err != nil {
		return err
	}
	return copyRooms()
}

// storedLine is what is needed to check a game.
type storedLine struct {
	room               Number
	rules, start, last string
	plies              int
	intact             bool
	moves              []string // each after its ply
}

func unreadableRooms(tx *sql.Tx) (unreadable []Number, err error) {
	intact, err := intactCondition(tx)
	if err != nil {
		return nil, err
	}
	rows, err := tx.Query(`SELECT room, rules, start_fen, last_fen, plies, ` + intact + `,
			(SELECT coalesce(group_concat(ply || ' ' || move, char(10) ORDER BY ply), '') FROM moves WHERE game = games.id)
		FROM games ORDER BY room`)
	_, err = collect(rows, err, func(*struct{}) error {
		var line storedLine
		var moves string
		if err := rows.Scan(&line.room, &line.rules, &line.start, &line.last, &line.plies, &line.intact, &moves); err != nil {
			return err
		}
		if moves != "" {
			line.moves = strings.Split(moves, "\n")
		}
		if !line.replays() {
			unreadable = append(unreadable, line.room)
		}
		return nil
	})
	return unreadable, err
}

// replays reports whether loading would succeed, several times faster than loading.
func (l *storedLine) replays() bool {
	start, err := startOf(l.rules, l.start)
	if err != nil || !l.intact || len(l.moves) != l.plies {
		return false
	}
	position := start.Current()
	for i, numbered := range l.moves {
		ply, text, _ := strings.Cut(numbered, " ")
		request, err := board.ParseRequest(text)
		if err != nil || ply != strconv.Itoa(i+1) {
			return false
		}
		move, err := position.Resolve(request)
		if err != nil {
			return false
		}
		position.PlayUnchecked(move)
	}
	return position.FEN() == l.last
}

// reportUnreadable triggers a repair and a damage report for an
// unreadable room, unless damage is already pending.
func (s *Store) reportUnreadable(cause error) error {
	return s.file.read(func(*sql.Tx) error {
		if _, pending := s.file.pendingDamage(); pending {
			return nil
		}
		return errors.Join(errDamaged, cause)
	})
}
