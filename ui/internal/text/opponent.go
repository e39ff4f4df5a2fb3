package text

import (
	"fmt"
	"strconv"

	"rookery/core/engine"
	"rookery/core/record"
)

// LevelNumber writes a level as a number.
func LevelNumber(level record.Level) string { return strconv.Itoa(int(level)) }

// Computer names a computer opponent, as in "Computer, level 4".
func Computer(opponent record.Player) string {
	return computer("opponent.built-in", "opponent.built-in-full", opponent)
}

// ComputerInShort names a computer opponent where there is little room, as in "Level 4".
func ComputerInShort(opponent record.Player) string {
	return computer("opponent.level", "opponent.full", opponent)
}

func computer(atLevel, full Key, opponent record.Player) string {
	switch {
	case opponent.Kind == record.AddedEngine:
		return OneLine(opponent.Engine)
	case opponent.Level >= record.FullStrength:
		return Get(full)
	default:
		return Format(atLevel, Args{"Level": LevelNumber(opponent.Level)})
	}
}

// Strength gives a level's name and its approximate rating. Full strength has neither.
func Strength(level record.Level) string {
	if level >= record.FullStrength {
		return ""
	}
	return Format("opponent.strength", levelArgs(level))
}

// LevelChoice is Strength with the level's number, for a list of levels.
func LevelChoice(level record.Level) string {
	if level >= record.FullStrength {
		return Get("opponent.full")
	}
	return Format("opponent.choice", levelArgs(level))
}

func levelArgs(level record.Level) Args {
	return Args{
		"Level": LevelNumber(level), "Name": Get("level." + Key(LevelNumber(level))),
		"Rating": fmt.Sprintf("%d", engine.Level(level).Rating()),
	}
}

// AnalysisEngine names the engine behind an analysis or a review. The built-in one has the empty name.
func AnalysisEngine(name string) string {
	if name == "" {
		return Get("settings.analyst.built-in")
	}
	return OneLine(name)
}
