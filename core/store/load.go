package store

import (
	"database/sql"
	"errors"
	"fmt"
	"log"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
)

const (
	whereInProgress = "id = (SELECT game FROM in_progress)"
	noLimit         = -1
)

// Load returns the game in a room, or a *NoGameError.
func (s *Store) Load(room Number) (Game, error) {
	game, found, err := s.find("room = ?", room)
	if err == nil && !found {
		err = &NoGameError{Room: room}
	}
	return game, err
}

// Find returns a game by its identity, whichever room it is in.
func (s *Store) Find(id ID) (Game, bool, error) { return s.find("uid = ?", id) }

// Newer returns the stored game if someone else has saved or restored it since it
// was loaded. A restored one has a lower revision.
func (s *Store) Newer(than *Game) (Game, bool, error) {
	return s.find("uid = ? AND revision != ?", than.ID, than.Revision)
}

// InProgress returns the game that was being played when the program last closed.
func (s *Store) InProgress() (Game, bool, error) {
	return s.find(whereInProgress)
}

// Has reports whether a room has a game.
func (s *Store) Has(room Number) (taken bool, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		taken, err = roomTaken(tx, room)
		return err
	})
	return taken, err
}

// Rooms lists every room in the order stored.
func (s *Store) Rooms() (rooms []Number, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		rooms, err = queryColumn[Number](tx, "SELECT room FROM games ORDER BY id")
		return err
	})
	return rooms, err
}

// Summaries lists every game, the last played first.
func (s *Store) Summaries() ([]Summary, error) { return s.summaries("TRUE", noLimit) }

// DecidedAgainstLevels lists the latest games that were played to a result
// against the built-in engine, the last played first. Set-up positions are left out.
func (s *Store) DecidedAgainstLevels(limit int) ([]Summary, error) {
	// Two full ranks for each side: the usual start, or a Chess960 arrangement.
	startPattern := strings.Repeat("[a-z]", 8) + "/pppppppp/8/8/8/8/PPPPPPPP/" + strings.Repeat("[A-Z]", 8) + " w *"
	return s.summaries("computer_level > 0 AND result != '*' AND plies > 1 AND start_fen GLOB '"+startPattern+"'", limit)
}

func (s *Store) summaries(where string, limit int) (all []Summary, err error) {
	err = s.read(func(tx *sql.Tx) error {
		opponentFields, err := opponentColumns(tx)
		if err != nil {
			return err
		}
		rows, err := tx.Query(`SELECT uid, room, white, black, rules, plies, result, reason, played_ms, last_fen, `+opponentFields+`
			FROM games WHERE `+where+` ORDER BY played_ms DESC, id DESC LIMIT ?`, limit)
		all, err = collect(rows, err, func(g *Summary) error {
			var rules, result, link string
			var played int64
			var opponent record.StoredOpponent
			err := rows.Scan(&g.ID, &g.Room, &g.Names[board.White], &g.Names[board.Black],
				&rules, &g.Plies, &result, &g.Outcome.Reason, &played, &g.fen,
				&opponent.Level, &opponent.Engine, &opponent.Side, &opponent.Coached, &opponent.Remote, &link)
			g.Players = opponent.Players()
			// One game with unknown rules must not hide the others; Load reports it.
			g.Rules, _ = board.ParseRules(rules)
			g.Outcome.Winner, g.Played = winnerOf(result), time.UnixMilli(played)
			return err
		})
		return err
	})
	return all, err
}

func (s *Store) find(where string, args ...any) (Game, bool, error) {
	var stored gameRows
	var found bool
	err := s.read(func(tx *sql.Tx) (err error) {
		stored, err = loadRows(tx, where, args...)
		found = err == nil
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return err
	})
	if err != nil || !found {
		return Game{}, false, err
	}
	game, err := stored.toGame()
	if err == nil {
		return game, true, nil
	}
	if failure := s.reportUnreadable(err); failure != nil && !s.file.scratch {
		log.Print(failure)
	}
	return Game{}, false, &UnreadableError{Room: game.Room, Cause: err}
}

// gameRows is a game as it is stored, before its moves are checked.
type gameRows struct {
	header             Game
	rules, start, last string
	outcome            record.Outcome
	plies              int
	moves              []moveRow
	// intact is set if the games row passes its checksum, which does not cover the moves.
	intact bool
}

// intactCondition is SQL that holds for a row of games which passes its checksum.
func intactCondition(tx *sql.Tx) (string, error) {
	version, err := roomsFormat.version(tx)
	switch {
	case version < gamesChecksumFormat:
		return "TRUE", err
	case version < coachedFormat:
		return "checksum IS crc(" + uncoachedChecksumColumns + ")", err
	case version < sharedFormat:
		return "checksum IS crc(" + unsharedChecksumColumns + ")", err
	default:
		return "checksum IS crc(" + gamesChecksumColumns + ")", err
	}
}

// opponentColumns is SQL for the fields of a record.StoredOpponent, and then the link.
func opponentColumns(tx *sql.Tx) (string, error) {
	const columns = "computer_level, computer_engine, computer_side, "
	version, err := roomsFormat.version(tx)
	switch {
	case version < coachedFormat:
		return columns + "FALSE, 0, ''", err
	case version < sharedFormat:
		return columns + "coached != 0, 0, ''", err
	default:
		return columns + "coached != 0, remote & 3, link", err
	}
}

func loadRows(tx *sql.Tx, where string, args ...any) (gameRows, error) {
	var (
		stored            gameRows
		row               rowID
		result, link      string
		base, added, left [2]int64
		created, played   int64
	)
	intact, err := intactCondition(tx)
	if err != nil {
		return gameRows{}, err
	}
	opponentFields, err := opponentColumns(tx)
	if err != nil {
		return gameRows{}, err
	}
	var opponent record.StoredOpponent
	g := &stored.header
	err = tx.QueryRow(`SELECT id, uid, room, revision, rules, start_fen, last_fen, white, black,
			white_base_ms, black_base_ms, white_added_ms, black_added_ms, white_left_ms, black_left_ms,
			result, reason, created_ms, played_ms, plies, `+opponentFields+`, `+intact+`
		FROM games WHERE `+where, args...).Scan(
		&row, &g.ID, &g.Room, &g.Revision, &stored.rules, &stored.start, &stored.last, &g.Names[0], &g.Names[1],
		&base[0], &base[1], &added[0], &added[1], &left[0], &left[1],
		&result, &stored.outcome.Reason, &created, &played, &stored.plies,
		&opponent.Level, &opponent.Engine, &opponent.Side, &opponent.Coached, &opponent.Remote, &link, &stored.intact)
	if err != nil {
		return gameRows{}, err
	}
	for side := range g.Control {
		g.Control[side] = clock.Allowance{Base: milliseconds(base[side]), Increment: milliseconds(added[side])}
		g.Left[side] = milliseconds(left[side])
	}
	g.Players, g.Link = opponent.Players(), parseLink(link)
	g.Created, g.Played = time.UnixMilli(created), time.UnixMilli(played)
	stored.outcome.Winner = winnerOf(result)
	g.Rated, err = isRated(tx, g.ID)
	if err == nil {
		stored.moves, err = loadMoves(tx, row)
	}
	return stored, err
}

// toGame replays the rows into a game. With an error, the game has the moves that could be played.
func (g *gameRows) toGame() (Game, error) {
	game := g.header
	start, err := startOf(g.rules, g.start)
	if err != nil {
		return game, err
	}
	game.Record = start
	err = replay(&game, g.moves)
	switch {
	case err != nil:
		return game, err
	case !g.intact:
		game.Record = game.Record.WithOutcome(g.outcome)
		return game, errors.New("its details fail their checksum")
	case len(g.moves) != g.plies:
		return game, fmt.Errorf("%d of its %d half-moves are there", len(g.moves), g.plies)
	case game.Record.Current().FEN() != g.last:
		return game, errors.New("its moves do not lead to its last position")
	}
	game.Record = game.Record.WithOutcome(g.outcome)
	return game, nil
}

func milliseconds(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

func startOf(rulesName, fen string) (record.Record, error) {
	rules, err := board.ParseRules(rulesName)
	if err != nil {
		return record.Record{}, err
	}
	start, err := board.ParseFEN(rules, fen)
	return record.New(start), err
}

func winnerOf(result string) record.Winner {
	switch result {
	case "1-0":
		return record.WhiteWins
	case "0-1":
		return record.BlackWins
	default:
		return record.Nobody
	}
}
