package opponent

import (
	"math/rand/v2"

	"rookery/core/board"
	"rookery/core/rating"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
)

// runLength is how many wins or losses in a row suggest another level.
const runLength = 3

// Toss returns a side at random.
func Toss() board.Color { return board.Color(rand.N(2)) }

// Chosen returns the players that a choice asks for. An added engine that is gone, or does not
// know the rules, gives way to the strength last chosen. Own is asked only if the choice needs it.
func Chosen(file *settings.File, choice settings.Opponent, own func() rating.Estimate, rules board.Rules, toss board.Color) record.Players {
	against := record.AtRating(choice.Strength.Rating())
	switch added, found := file.Engine(choice.Engine); {
	case choice.IsRemote():
		against = record.Player{Kind: record.Remote}
	case !choice.Computer:
		return record.Players{}
	case found && added.Plays(rules):
		against = record.Added(added.Name)
	case choice.Match:
		against = record.AtRating(own().Match())
	}
	return record.Against(against, choice.Colour.OpponentSide(toss)).WithCoach(choice.Coach)
}

// ChoiceOf returns the choice of a game's opponent. What the game does not decide stays as in usual.
func ChoiceOf(players record.Players, usual settings.Opponent) settings.Opponent {
	against, _ := players.Opponent()
	usual.Computer, usual.Remote = against.IsComputer(), players.IsShared() && !players.IsWatched()
	if usual.Computer {
		usual.Choose(against)
		usual.Coach = players.IsCoached()
	}
	return usual
}

// Suggestion returns the level to try next if the room's game ends a run of
// wins or of losses, and otherwise zero.
func Suggestion(r *room.Room) record.Level {
	winner, inRun := r.Streak(runLength).Color()
	against, side := r.Players().Opponent()
	switch level, exact := against.Rating.Level(); {
	case inRun && winner == side && exact:
		return level - 1
	case inRun && winner == side:
		return level
	case inRun && level < record.TopLevel:
		return level + 1
	default:
		return 0
	}
}
