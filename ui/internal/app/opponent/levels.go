package opponent

import (
	"cmp"
	"math/rand/v2"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
)

// TopLevel is the strongest named level, and the one that takes over from an added engine.
const TopLevel = record.Level(engine.TopLevel)

// runLength is how many wins or losses in a row suggest another level.
const runLength = 3

// Toss returns a side at random.
func Toss() board.Color { return board.Color(rand.N(2)) }

// Chosen returns the players that a choice asks for. An added engine that
// is gone, or does not know the rules, gives way to the level last chosen.
func Chosen(file *settings.File, choice settings.Opponent, rules board.Rules, toss board.Color) record.Players {
	if !choice.Computer {
		return record.Players{}
	}
	side := choice.Colour.ComputerSide(toss)
	if added, found := file.Engine(choice.Engine); found && added.Plays(rules) {
		return record.Against(record.Added(added.Name), side)
	}
	return record.Against(record.AtLevel(min(choice.Level, record.FullStrength)), side)
}

// ChoiceOf returns the choice of a game's opponent. What the game does not decide stays as in usual.
func ChoiceOf(players record.Players, usual settings.Opponent) settings.Opponent {
	against, _ := players.Opponent()
	usual.Computer = against.IsComputer()
	if usual.Computer {
		usual.Level, usual.Engine = cmp.Or(against.Level, usual.Level), against.Engine
	}
	return usual
}

// Suggestion returns the level to try next if the room's game ends a run of
// wins or of losses, and otherwise zero.
func Suggestion(r *room.Room) record.Level {
	winner, inRun := r.Streak(runLength).Color()
	switch against, side := r.Players().Opponent(); {
	case inRun && winner == side:
		return min(against.Level-1, TopLevel)
	case inRun && against.Level < TopLevel:
		return against.Level + 1
	default:
		return 0
	}
}
