package store

import (
	"database/sql"
	"errors"
	"math"

	"rookery/core/board"
)

// rowID is a row's key within one database.
type rowID int64

// Save stores a game as it stands and returns it with its room and revision.
// The next launch reopens it if inProgress is set.
//
// A new game takes the next free room unless it names one; a *TakenError means
// that another game is there. A *StaleError means that the game has been saved
// by someone else since it was loaded. Neither changes anything.
func (s *Store) Save(game Game, inProgress bool) (Game, error) {
	var saved Game
	err := s.write(func(tx *sql.Tx) error {
		saved = game
		if err := saveGame(tx, &saved, s.reservedRooms()); err != nil {
			return err
		}
		return markInProgress(tx, saved.ID, inProgress)
	})
	if err != nil {
		return game, err
	}
	s.clearInProgress(saved.ID)
	if inProgress {
		s.inProgress = new(saved)
	}
	return saved, nil
}

func (s *Store) clearInProgress(id ID) {
	if s.inProgress != nil && s.inProgress.ID == id {
		s.inProgress = nil
	}
}

// MarkInProgress says whether the next launch reopens a game, without saving it.
func (s *Store) MarkInProgress(id ID, inProgress bool) error {
	if !inProgress {
		s.clearInProgress(id)
	}
	return s.write(func(tx *sql.Tx) error { return markInProgress(tx, id, inProgress) })
}

// Delete removes a game and frees its room. It takes an ID, because the room
// number may have passed to another game since the caller saw it.
func (s *Store) Delete(id ID) error {
	s.clearInProgress(id)
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM games WHERE uid = ?; "+deleteUnfinishedRated, id, id)
		return err
	})
}

func markInProgress(tx *sql.Tx, id ID, inProgress bool) error {
	statement := "DELETE FROM in_progress WHERE game = (SELECT id FROM games WHERE uid = ?)"
	if inProgress {
		statement = "REPLACE INTO in_progress SELECT 1, id FROM games WHERE uid = ?"
	}
	_, err := tx.Exec(statement, id)
	return err
}

func saveGame(tx *sql.Tx, game *Game, reserved Number) error {
	var stored Revision
	err := tx.QueryRow("SELECT revision, room FROM games WHERE uid = ?", game.ID).Scan(&stored, &game.Room)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		game.Room, err = claimRoom(tx, game.Room, reserved)
	case err == nil && stored != game.Revision && stored != asRestored:
		err = &StaleError{Room: game.Room}
	}
	if err != nil {
		return err
	}
	game.Revision = max(game.Revision, 0) + 1
	row, err := saveHeader(tx, game)
	if err != nil {
		return err
	}
	return saveMoves(tx, row, game)
}

// claimRoom checks that a wanted room is free, or finds the one after the highest in use.
func claimRoom(tx *sql.Tx, wanted, reserved Number) (Number, error) {
	if wanted != 0 {
		taken, err := roomTaken(tx, wanted)
		if err == nil && taken {
			err = &TakenError{Room: wanted}
		}
		return wanted, err
	}
	var highest Number
	err := tx.QueryRow("SELECT max(coalesce(max(room), 0), ?) FROM games", reserved).Scan(&highest)
	if err == nil && highest == math.MaxInt64 {
		err = tx.QueryRow(`SELECT min(room) FROM (SELECT 0 AS room UNION ALL SELECT room FROM games)
			WHERE room + 1 NOT IN (SELECT room FROM games)`).Scan(&highest)
	}
	return highest + 1, err
}

func roomTaken(tx *sql.Tx, room Number) (taken bool, err error) {
	err = tx.QueryRow("SELECT EXISTS (SELECT 1 FROM games WHERE room = ?)", room).Scan(&taken)
	return taken, err
}

func saveHeader(tx *sql.Tx, g *Game) (row rowID, err error) {
	white, black, outcome := g.Control[board.White], g.Control[board.Black], g.Record.Outcome()
	opponent := g.Players.Stored()
	err = tx.QueryRow(`
		INSERT INTO games (uid, room, revision, rules, start_fen, white, black,
			white_base_ms, white_added_ms, black_base_ms, black_added_ms, white_left_ms, black_left_ms,
			result, reason, created_ms, played_ms, plies, last_fen, computer_level, computer_engine, computer_side, coached, remote, link)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (uid) DO UPDATE SET
			revision = excluded.revision, white = excluded.white, black = excluded.black,
			rules = excluded.rules, start_fen = excluded.start_fen, created_ms = excluded.created_ms,
			white_base_ms = excluded.white_base_ms, black_base_ms = excluded.black_base_ms,
			white_added_ms = excluded.white_added_ms, black_added_ms = excluded.black_added_ms,
			white_left_ms = excluded.white_left_ms, black_left_ms = excluded.black_left_ms,
			result = excluded.result, reason = excluded.reason, played_ms = excluded.played_ms,
			plies = excluded.plies, last_fen = excluded.last_fen,
			computer_level = excluded.computer_level, computer_engine = excluded.computer_engine, computer_side = excluded.computer_side,
			coached = excluded.coached, remote = excluded.remote, link = excluded.link
		RETURNING id`,
		g.ID, g.Room, g.Revision, g.Record.Rules().String(), g.Record.Position(0).FEN(),
		g.Names[board.White], g.Names[board.Black],
		white.Base.Milliseconds(), white.Increment.Milliseconds(), black.Base.Milliseconds(), black.Increment.Milliseconds(),
		g.Left[board.White].Milliseconds(), g.Left[board.Black].Milliseconds(),
		outcome.Result(), outcome.Reason, g.Created.UnixMilli(), g.Played.UnixMilli(),
		g.Record.Len(), g.Record.Current().FEN(), opponent.Level, opponent.Engine, opponent.Side, opponent.Coached, opponent.Remote, g.Link,
	).Scan(&row)
	if err == nil {
		_, err = tx.Exec("UPDATE games SET checksum = crc("+gamesChecksumColumns+") WHERE id = ?", row)
	}
	if err == nil {
		err = saveRated(tx, g)
	}
	return row, err
}

// saveMoves keeps the stored moves that are still in the game, with their ids,
// and writes the rest. One save therefore catches up on any number that failed.
func saveMoves(tx *sql.Tx, game rowID, g *Game) error {
	stored, err := loadMoves(tx, game)
	if err != nil {
		return err
	}
	wanted := moveRowsOf(g)
	var parent sql.Null[rowID]
	kept := 0
	for ; kept < min(len(stored), len(wanted)) && stored[kept].sameAs(wanted[kept]); kept++ {
		parent = sql.Null[rowID]{V: stored[kept].id, Valid: true}
	}
	if kept < len(stored) {
		if _, err := tx.Exec("DELETE FROM moves WHERE game = ? AND ply > ?", game, kept); err != nil {
			return err
		}
	}
	insert, err := tx.Prepare("INSERT INTO moves (game, parent, ply, move, left_ms) VALUES (?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	defer func() { _ = insert.Close() }() // Each insert has reported its own error.
	for i := kept; i < len(wanted); i++ {
		result, err := insert.Exec(game, parent, i+1, wanted[i].move, wanted[i].left)
		if err != nil {
			return err
		}
		id, err := result.LastInsertId()
		if err != nil {
			return err
		}
		parent = sql.Null[rowID]{V: rowID(id), Valid: true}
	}
	return nil
}
