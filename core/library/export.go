// Package library takes games out of Rookery as PGN.
package library

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/store"
)

// Export writes the given games as PGN.
func Export(w io.Writer, games ...store.Game) error {
	for i := range games {
		game := &games[i]
		if err := pgn.Write(w, pgn.Game{Tags: tagsOf(game), Record: game.Record, MoveTimes: game.MoveTimes}); err != nil {
			return err
		}
	}
	return nil
}

// ExportAll writes every stored game in the order stored. An unsaved game takes
// the place of its stored form, or else comes last. A game that cannot be read
// costs no other: the first such error is returned once the rest are written.
func ExportAll(w io.Writer, from *store.Store, unsaved ...store.Game) error {
	unsaved = slices.Clone(unsaved)
	rooms, skipped := from.Rooms()
	for _, room := range rooms {
		game, err := from.Load(room)
		if skipped = cmp.Or(skipped, err); err != nil {
			continue
		}
		// At another revision, another copy has played in it, and both are wanted.
		if at := slices.IndexFunc(unsaved, func(g store.Game) bool { return g.ID == game.ID && g.Revision == game.Revision }); at >= 0 {
			game = unsaved[at]
			unsaved = slices.Delete(unsaved, at, at+1)
		}
		if err := Export(w, game); err != nil {
			return err
		}
	}
	return cmp.Or(Export(w, unsaved...), skipped)
}

func tagsOf(game *store.Game) pgn.Tags {
	tags := pgn.Tags{
		"Event": "Casual game", "Site": "Rookery", "Round": "-", "Date": game.Created.Format("2006.01.02"),
		"White": game.Players[board.White], "Black": game.Players[board.Black],
		"Termination": termination(game.Record.Outcome().Reason),
	}
	if game.Room != 0 {
		tags["Room"] = game.Room.String()
	}
	nameComputer(tags, game.Opponent)
	switch white, black := game.Control[board.White], game.Control[board.Black]; {
	case !game.Control.Timed():
		tags["TimeControl"] = "-"
	case white == black:
		tags["TimeControl"] = timeControl(white)
	default:
		tags["WhiteTimeControl"], tags["BlackTimeControl"] = timeControl(white), timeControl(black)
	}
	return tags
}

func nameComputer(tags pgn.Tags, opponent record.Opponent) {
	if !opponent.IsComputer() {
		return
	}
	sides := [...]string{board.White: "White", board.Black: "Black"}
	computer, player := sides[opponent.Side], sides[opponent.Side.Other()]
	tags[computer] = cmp.Or(opponent.Engine, fmt.Sprint("Rookery level ", opponent.Level))
	tags[computer+"Type"], tags[player+"Type"] = "program", "human"
}

func timeControl(a clock.Allowance) string {
	return fmt.Sprintf("%.0f+%.0f", a.Base.Seconds(), a.Increment.Seconds())
}

func termination(reason record.Reason) string {
	switch reason {
	case record.Undecided:
		return "unterminated"
	case record.Timeout, record.TimeoutUnwinnable:
		return "time forfeit"
	default:
		return "normal"
	}
}
