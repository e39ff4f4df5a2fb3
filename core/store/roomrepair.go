package store

import (
	"database/sql"
	"slices"
)

// repairRoom repairs an unreadable room from its backup.
func repairRoom(tx *sql.Tx, stored *gameRows, backup *Game) error {
	game := stored.withMovesOf(backup)
	if !stored.intact {
		game = stored.withHeaderOf(backup)
		// The damage may be in its identity or its number.
		if _, err := tx.Exec(`UPDATE games SET uid = ? WHERE uid = ?; UPDATE OR IGNORE games SET room = ? WHERE uid = ?`,
			backup.ID, stored.header.ID, backup.Room, backup.ID); err != nil {
			return err
		}
	}
	return replaceGame(tx, &game, asRestored)
}

// withMovesOf takes a backup's moves in place of the damaged ones, and keeps
// those played since as far as they are legal.
func (g *gameRows) withMovesOf(backup *Game) Game {
	repaired := *g
	since := slices.DeleteFunc(slices.Clone(g.moves), func(m moveRow) bool { return m.ply <= backup.Record.Len() })
	repaired.moves = append(moveRowsOf(backup), since...)
	repaired.rules, repaired.start = backup.Record.Rules().String(), backup.Record.Position(0).FEN()
	game, err := repaired.toGame()
	if err == nil {
		return game
	}
	if game.Record.Len() == backup.Record.Len() {
		game.Record = backup.Record
	}
	game.Left = game.TimesAfter(game.Record.Len())
	return game
}

// withHeaderOf keeps the stored moves under a backup's names, clocks and dates.
func (g *gameRows) withHeaderOf(backup *Game) Game {
	repaired := *g
	repaired.header, repaired.header.MoveTimes = *backup, nil
	repaired.rules, repaired.start = backup.Record.Rules().String(), backup.Record.Position(0).FEN()
	game, _ := repaired.toGame() // Its checksum is known to fail.
	if backup.Record.Continues(game.Record) || backup.Record.Outcome().Decided() {
		return *backup
	}
	game.Left = game.TimesAfter(game.Record.Len())
	return game
}

// truncateUnreadable keeps the moves before the damage in each room that cannot
// be read. A room without a starting position is deleted.
func truncateUnreadable(tx *sql.Tx) error {
	rooms, err := unreadableRooms(tx)
	if err != nil {
		return err
	}
	for _, room := range rooms {
		stored, err := loadRows(tx, "room = ?", room)
		if err != nil {
			return err
		}
		game, _ := stored.toGame() // It is known to fail.
		if game.Record.Exists() {
			game.Left = game.TimesAfter(game.Record.Len())
			err = replaceGame(tx, &game, asRestored)
		} else {
			_, err = tx.Exec("DELETE FROM games WHERE room = ?", room)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
