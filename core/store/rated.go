package store

import (
	"database/sql"
	"time"

	"rookery/core/record"
)

// ratedFormat is the first with rated games.
const ratedFormat = 4

// A result is final: neither this nor putRated touches the row of a finished game.
const deleteUnfinishedRated = "DELETE FROM rated_games WHERE uid = ? AND half_points IS NULL"

func putRated(tx *sql.Tx, id ID, opponent record.Rating, points sql.Null[int64], at time.Time) error {
	_, err := tx.Exec(`INSERT INTO rated_games VALUES (?1, ?2, ?3, ?4, crc(?1, ?2, ?3, ?4))
		ON CONFLICT (uid) DO UPDATE SET half_points = ?3, played_ms = ?4, checksum = crc(uid, opponent, ?3, ?4)
		WHERE half_points IS NULL AND ?3 IS NOT NULL`, id, int64(opponent), points, at.UnixMilli())
	return err
}

func saveRated(tx *sql.Tx, g *Game) error {
	// A game that ends before both sides have moved was not played.
	outcome := g.Record.Outcome()
	if !g.Rated || outcome.Decided() && g.Record.Len() < 2 {
		_, err := tx.Exec(deleteUnfinishedRated, g.ID)
		return err
	}
	opponent, side := g.Players.Opponent()
	points := sql.Null[int64]{V: int64(outcome.Winner.PointsFor(side.Other())), Valid: outcome.Decided()}
	return putRated(tx, g.ID, opponent.Rating, points, g.Played)
}

func isRated(tx *sql.Tx, id ID) (rated bool, err error) {
	if version, err := roomsFormat.version(tx); version < ratedFormat {
		return false, err
	}
	err = tx.QueryRow("SELECT EXISTS (SELECT 1 FROM rated_games WHERE uid = ?)", id).Scan(&rated)
	return rated, err
}

// Unrate takes an unfinished game out of the rating. It writes only if there is such a game.
func (s *Store) Unrate(id ID) error {
	var pending []ID
	err := s.read(func(tx *sql.Tx) error {
		rated, err := isRated(tx, id)
		if rated {
			pending, err = queryColumn[ID](tx, "SELECT uid FROM rated_games WHERE uid = ? AND half_points IS NULL", id)
		}
		return err
	})
	if err != nil || len(pending) == 0 {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(deleteUnfinishedRated, id)
		return err
	})
}

// RatedGame is a finished game that counts towards the player's rating. Its room may be gone.
type RatedGame struct {
	ID       ID
	Opponent record.Rating
	Points   record.HalfPoints
	At       time.Time
}

// RatedGames lists them in the order that they ended.
func (s *Store) RatedGames() (games []RatedGame, err error) {
	err = s.read(func(tx *sql.Tx) error {
		if version, err := roomsFormat.version(tx); version < ratedFormat {
			return err
		}
		rows, err := tx.Query(`SELECT uid, opponent, half_points, played_ms FROM rated_games
			WHERE half_points IS NOT NULL AND checksum = crc(uid, opponent, half_points, played_ms) ORDER BY played_ms, rowid`)
		games, err = collect(rows, err, func(g *RatedGame) error {
			var played int64
			err := rows.Scan(&g.ID, &g.Opponent, &g.Points, &played)
			g.At = time.UnixMilli(played)
			return err
		})
		return err
	})
	return games, err
}

func (s *Store) mergeResults(from *Store) error {
	games, err := from.RatedGames()
	if err != nil || len(games) == 0 {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		for _, g := range games {
			if err := putRated(tx, g.ID, g.Opponent, sql.Null[int64]{V: int64(g.Points), Valid: true}, g.At); err != nil {
				return err
			}
		}
		return nil
	})
}
