package record

import (
	"slices"

	"rookery/core/board"
)

// Tag is one fact about a game, such as who played White.
type Tag struct{ Name, Value string }

// Tags are a game's facts, each name once, in no particular order.
type Tags []Tag

// Get returns a tag's value, or "" if it is not there.
func (t Tags) Get(name string) string {
	for i := range t {
		if t[i].Name == name {
			return t[i].Value
		}
	}
	return ""
}

// Set adds a tag or changes its value.
func (t *Tags) Set(name, value string) {
	if i := slices.IndexFunc(*t, func(tag Tag) bool { return tag.Name == name }); i >= 0 {
		(*t)[i].Value = value
	} else {
		*t = append(*t, Tag{name, value})
	}
}

// Result is how a game ended as PGN says it, without the reason.
type Result uint8

// The four results. The values are stored, so they never change.
const (
	Unfinished Result = iota
	WhiteWon
	BlackWon
	Drawn
)

var resultTexts = [...]string{"*", "1-0", "0-1", "1/2-1/2"}

// WonBy returns the result of a game that a side has won.
func WonBy(side board.Color) Result { return WhiteWon + Result(side) }

func (r Result) String() string { return resultTexts[r&3] }

// ParseResult reads a result. Anything else is Unfinished.
func ParseResult(text string) Result { return Result(max(0, slices.Index(resultTexts[:], text))) }

// Result returns what the Result tag says.
func (t Tags) Result() Result { return ParseResult(t.Get("Result")) }

// The Termination tags of games that were not decided at the board. PGN has no
// result for a double forfeit, so its Result is Unfinished.
const (
	Forfeit       = "forfeit"
	DoubleForfeit = "double forfeit"
)
