package text

import (
	"fmt"
	"strconv"
	"strings"

	"rookery/core/rating"
	"rookery/core/record"
)

// LevelNumber writes a level as a number.
func LevelNumber(level record.Level) string { return strconv.Itoa(int(level)) }

// Computer names a computer opponent, as in "Computer, level 4".
func Computer(opponent record.Player) string {
	return computer("opponent.built-in", "opponent.built-in-rated", "opponent.built-in-full", opponent)
}

// ComputerInShort names a computer opponent where there is little room, as in "Level 4".
func ComputerInShort(opponent record.Player) string {
	return computer("opponent.level", "opponent.rated", "opponent.full", opponent)
}

func computer(atLevel, rated, full Key, opponent record.Player) string {
	switch _, isLevel := opponent.Rating.Level(); {
	case opponent.Kind == record.AddedEngine:
		return OneLine(opponent.Engine)
	case opponent.Rating == record.FullStrength:
		return Get(full)
	case isLevel:
		return Format(atLevel, ratingArgs(opponent.Rating))
	default:
		return Format(rated, ratingArgs(opponent.Rating))
	}
}

// Strength gives what Computer leaves out: the name of the level that a rating reaches, and a level's rating.
func Strength(of record.Rating) string {
	switch level, isLevel := of.Level(); {
	case of == record.FullStrength:
		return ""
	case isLevel:
		return Format("opponent.strength", ratingArgs(of))
	default:
		return levelName(level)
	}
}

// RatingChoice names a rating for a list of opponents.
func RatingChoice(of record.Rating) string {
	if _, isLevel := of.Level(); isLevel {
		return Format("opponent.choice", ratingArgs(of))
	}
	return ComputerInShort(record.AtRating(of))
}

func levelName(level record.Level) string { return Get("level." + Key(LevelNumber(level))) }

func ratingArgs(of record.Rating) Args {
	level, _ := of.Level()
	return Args{"Level": LevelNumber(level), "Name": levelName(level), "Rating": of.String()}
}

// OwnRating writes the player's rating with its uncertainty, as in "1230 ± 140", or in words while that is wide.
func OwnRating(own rating.Estimate) string {
	if own.Provisional() {
		return Format("rating.rough", Args{"Rating": own.Rating().String()})
	}
	return fmt.Sprintf("%v ± %v", own.Rating(), own.Margin())
}

// RatingChange writes a rise or a fall with its sign.
func RatingChange(before, after rating.Estimate) string {
	return strings.Replace(fmt.Sprintf("%+d", after.Rating()-before.Rating()), "-", "–", 1)
}

// AnalysisEngine names the engine behind an analysis or a review. The built-in one has the empty name.
func AnalysisEngine(name string) string {
	if name == "" {
		return Get("settings.analyst.built-in")
	}
	return OneLine(name)
}
