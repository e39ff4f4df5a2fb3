package text

import (
	"strconv"

	"rookery/core/board"
	"rookery/core/insight"
	"rookery/core/review"
	"rookery/core/search"
)

// OpeningStory says how a side came out of the opening, whose name may be empty.
func OpeningStory(story *insight.Story, name string, lastMove int) string {
	const slight, plain search.WinChance = 7, 20
	leader, lead := story.Side, story.OpeningChance-50
	if lead < 0 {
		leader, lead = leader.Other(), -lead
	}
	key := Key("story.opening.level")
	switch {
	case story.EndedInOpening:
		key = "story.opening.ended"
	case lead >= plain:
		key = "story.opening.clear"
	case lead >= slight:
		key = "story.opening.slight"
	}
	words := Format(key, Args{"Side": Side(leader), "Number": strconv.Itoa(lastMove)})
	if name == "" {
		return words
	}
	return Format("story.opening.named", Args{"Name": name, "Words": words})
}

// ClockStory says whether the clock played a part. Before returns the position in which a move was played. It is empty for a game without one.
func ClockStory(story *insight.Story, before func(review.MoveReview) *board.Position) string {
	clock := story.Clock
	args := Args{"Side": Side(clock.Side), "Count": Number(clock.Hurried), "Total": Number(clock.Mistakes)}
	switch clock.Part {
	case insight.NoPart:
		return Get("story.clock.none")
	case insight.Rushed:
		args["Move"] = Numbered(before(clock.Rushed), clock.Rushed.Move)
		return Format("story.clock.rushed", args)
	case insight.TimeTrouble:
		return Format("story.clock.trouble", args)
	case insight.DrawnOnTime:
		return Get("story.clock.drawn")
	case insight.WonOnTime:
		return Format("story.clock.won", args)
	case insight.LostOnTime:
		return Format("story.clock.lost", args)
	default:
		return ""
	}
}

// Phase names a part of the game.
func Phase(phase insight.Phase) string {
	return Get(map[insight.Phase]Key{
		insight.OpeningPhase: "insights.opening", insight.Middlegame: "insights.middlegame", insight.Endgame: "insights.endgame",
	}[phase])
}
