package library

import (
	"cmp"
	"fmt"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/store"
)

const (
	dateLayout = "2006.01.02"
	roomSite   = "Rookery"
	roomEvent  = "Casual game"
)

// addRoomDetails gives a tree, whose main line is a room's moves, the room's tags and
// clock times. The details that the player has given it stay.
func addRoomDetails(tree *record.Tree, game *store.Game) {
	given := givenDetails(tree.Tags)
	tree.Tags = tagsOf(game)
	given.Apply(&tree.Tags)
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
	tags.Set("Event", roomEvent)
	tags.Set("Site", roomSite)
	tags.Set("Round", "-")
	tags.Set("Date", game.Created.Format(dateLayout))
	tags.Set("Result", game.Record.Outcome().Result())
	tags.Set("Termination", termination(game.Record.Outcome().Reason))
	for side, name := range namesOf(game.Names, game.Players) {
		tags.Set(sideTags[side], cmp.Or(name, "?"))
	}
	if game.Room != 0 {
		tags.Set("Room", game.Room.String())
	}
	if opponent, side := game.Players.Opponent(); opponent.IsComputer() {
		tags.Set(sideTags[side]+"Type", "program")
		if game.Players.IsCoached() {
			tags.Set("Helped", sideTags[side.Other()])
		}
		tags.Set(sideTags[side.Other()]+"Type", "human")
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

func namesOf(names record.Names, players record.Players) record.Names {
	if opponent, side := players.Opponent(); opponent.IsComputer() {
		builtIn := fmt.Sprint("Rookery rated ", opponent.Rating)
		if level, exact := opponent.Rating.Level(); exact {
			builtIn = fmt.Sprint("Rookery level ", level)
		} else if opponent.Rating == record.FullStrength {
			builtIn = "Rookery full strength"
		}
		names[side] = cmp.Or(opponent.Engine, builtIn)
	}
	return names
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

// givenDetails picks from the tags of a room's notes those that the player may have set.
func givenDetails(tags record.Tags) Details {
	details := DetailsOf(tags)
	return details.only(func(detail Detail) bool {
		return isNoted(detail) && details[detail] != "" && details[detail] != roomEvent
	})
}
