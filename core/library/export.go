// Package library takes games out of Rookery as PGN.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"io"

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
		if err := pgn.WriteTree(w, playedTree(game)); err != nil {
			return err
		}
	}
	return nil
}

// ExportAll writes every stored game in the order stored. A game that cannot be
// read costs no other: the first such error is returned once the rest are written.
func ExportAll(w io.Writer, from *store.Store) error {
	rooms, err := from.Rooms()
	if err != nil {
		return err
	}
	var skipped error
	for _, room := range rooms {
		game, err := from.Load(room)
		_, unreadable := errors.AsType[*store.UnreadableError](err)
		_, gone := errors.AsType[*store.NoGameError](err)
		switch {
		case err == nil:
			err = Export(w, game)
		case (unreadable || gone) && skipped == nil:
			skipped, err = err, nil
		case unreadable || gone:
			err = nil
		}
		if err != nil {
			return err
		}
	}
	return skipped
}

// playedTree returns a room's moves with its tags and clock times.
func playedTree(game *store.Game) *record.Tree {
	tree := record.TreeOf(game.Record)
	for name, value := range tagsOf(game) {
		if value != "" {
			tree.Tags.Set(name, value)
		}
	}
	tree.Tags.Set("Result", game.Record.Outcome().Result())
	at := record.Root
	for _, left := range game.MoveTimes {
		if at = tree.Next(at); at == record.Root {
			break
		}
		seconds := int(left.Seconds())
		tree.SetNotes(at, record.Notes{After: record.Comment(fmt.Sprintf("[%%clk %d:%02d:%02d]", seconds/3600, seconds/60%60, seconds%60))})
	}
	return tree
}

func tagsOf(game *store.Game) map[string]string {
	tags := map[string]string{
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

func nameComputer(tags map[string]string, opponent record.Opponent) {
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
