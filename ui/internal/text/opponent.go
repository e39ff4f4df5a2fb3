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
func Computer(opponent record.Player) string { return computer("opponent.built-in", opponent) }

// ComputerInShort names a computer opponent where there is little room, as in "Level 4".
func ComputerInShort(opponent record.Player) string { return computer("opponent.level", opponent) }

func computer(builtIn Key, opponent record.Player) string {
	if opponent.Kind == record.AddedEngine {
		return OneLine(opponent.Engine)
	}
	return Format(builtIn, Args{"Level": LevelNumber(opponent.Level)})
}

// Strength gives a level's name and its approximate rating.
func Strength(level record.Level) string { return Format("opponent.strength", levelArgs(level)) }

// LevelChoice is Strength with the level's number, for a list of levels.
func LevelChoice(level record.Level) string { return Format("opponent.choice", levelArgs(level)) }

// levelArgs treats a level above the top, which a later version may have stored, as the top.
func levelArgs(level record.Level) Args {
	level = min(level, record.Level(engine.TopLevel))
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
