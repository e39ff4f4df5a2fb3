package library

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/store"
)

const dateLayout = "2006.01.02"

// Export writes rooms' games as PGN. It needs no library, and so has no notes.
func Export(w io.Writer, games ...store.Game) error {
	for i := range games {
		tree := record.TreeOf(games[i].Record)
		describe(tree, &games[i])
		if err := pgn.WriteTree(w, tree); err != nil {
			return err
		}
	}
	return nil
}

// eachRoom yields the games in the order stored, or why one cannot be read. An
// unsaved game takes the place of its stored form, or else comes last.
func eachRoom(from *store.Store, unsaved []store.Game) iter.Seq2[store.Game, error] {
	return func(yield func(store.Game, error) bool) {
		unsaved := slices.Clone(unsaved)
		rooms, err := from.Rooms()
		if err != nil && !yield(store.Game{}, err) {
			return
		}
		for _, room := range rooms {
			game, err := from.Load(room)
			// At another revision, another copy has played in it, and both are wanted.
			if at := slices.IndexFunc(unsaved, func(g store.Game) bool { return g.ID == game.ID && g.Revision == game.Revision }); at >= 0 {
				game = unsaved[at]
				unsaved = slices.Delete(unsaved, at, at+1)
			}
			if !yield(game, err) {
				return
			}
		}
		for _, game := range unsaved {
			if !yield(game, nil) {
				return
			}
		}
	}
}

// describe gives a tree, whose main line is a room's moves, the room's tags and clock times.
func describe(tree *record.Tree, game *store.Game) {
	tree.Tags = tagsOf(game)
	times := game.MoveTimes
	for id := range tree.Line(record.Root) {
		if len(times) == 0 {
			break
		}
		notes, seconds := tree.Notes(id), int(times[0].Seconds())
		notes.After = notes.After.WithCommand("clk", fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60))
		tree.SetNotes(id, notes)
		times = times[1:]
	}
}

var sideTags = [...]string{board.White: "White", board.Black: "Black"}

func tagsOf(game *store.Game) record.Tags {
	var tags record.Tags
	tags.Set("Event", "Casual game")
	tags.Set("Site", "Rookery")
	tags.Set("Round", "-")
	tags.Set("Date", game.Created.Format(dateLayout))
	tags.Set("Result", game.Record.Outcome().Result())
	tags.Set("Termination", termination(game.Record.Outcome().Reason))
	for side, name := range namesOf(game.Players, game.Opponent) {
		tags.Set(sideTags[side], cmp.Or(name, "?"))
	}
	if game.Room != 0 {
		tags.Set("Room", game.Room.String())
	}
	if opponent := game.Opponent; opponent.IsComputer() {
		tags.Set(sideTags[opponent.Side]+"Type", "program")
		tags.Set(sideTags[opponent.Side.Other()]+"Type", "human")
	}
	switch white, black := game.Control[board.White], game.Control[board.Black]; {
	case !game.Control.Timed():
		tags.Set("TimeControl", "-")
	case white == black:
		tags.Set("TimeControl", timeControl(white))
	default:
		tags.Set("WhiteTimeControl", timeControl(white))
		tags.Set("BlackTimeControl", timeControl(black))
	}
	return tags
}

func namesOf(players record.Players, opponent record.Opponent) record.Players {
	if opponent.IsComputer() {
		players[opponent.Side] = cmp.Or(opponent.Engine, fmt.Sprint("Rookery level ", opponent.Level))
	}
	return players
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
