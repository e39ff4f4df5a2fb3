// Package pgn writes games in the export form of Portable Game Notation.
package pgn

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"rookery/core/board"
	"rookery/core/record"
)

const longestLine = 79

// Tags maps tag names to their values.
type Tags map[string]string

// Game is what Write writes.
type Game struct {
	// Tags need not hold Result, Variant, SetUp or FEN, which come from the record.
	Tags   Tags
	Record record.Record
	// MoveTimes holds what each move's player had left after it, if that is known.
	MoveTimes []time.Duration
}

// roster is the seven tags that every game has, in their order.
var roster = []string{"Event", "Site", "Date", "Round", "White", "Black", "Result"}

// Write writes one game and the blank line after it, in UTF-8.
func Write(w io.Writer, game Game) error {
	var out strings.Builder
	tags := completeTags(game)
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(tags)), func(name string) bool { return slices.Contains(roster, name) })
	for _, name := range slices.Concat(roster, others) {
		if !isTagName(name) {
			return fmt.Errorf("%q cannot be the name of a PGN tag", name)
		}
		fmt.Fprintf(&out, "[%s \"%s\"]\n", name, escape(tags[name]))
	}
	out.WriteString("\n" + fill(moveTokens(game)) + "\n\n")
	_, err := io.WriteString(w, out.String())
	return err
}

func completeTags(game Game) Tags {
	tags := Tags{"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
	for name, value := range game.Tags {
		if value != "" {
			tags[name] = value
		}
	}
	tags["Result"] = game.Record.Outcome().Result()

	rules, start := game.Record.Rules(), game.Record.Position(0)
	switch rules {
	case board.KingCapture:
		tags["Variant"] = "King capture"
	case board.Chess960:
		tags["Variant"] = "Chess960"
	default:
	}
	if rules == board.Chess960 || *start != board.Start(rules) {
		tags["SetUp"], tags["FEN"] = "1", start.FEN()
	}
	return tags
}

func isTagName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return r > unicode.MaxASCII || r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// escape keeps a value inside its tag. PGN has no way to write a line break or
// another control character there, so each becomes a space.
func escape(value string) string {
	return strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, value))
}

func moveTokens(game Game) []string {
	var tokens []string
	numbered := false // whether Black's move follows straight on from White's
	for i, entry := range game.Record.Entries() {
		switch number := strconv.Itoa(entry.Number); {
		case entry.Mover == board.White:
			tokens = append(tokens, number+".")
		case !numbered:
			tokens = append(tokens, number+"...")
		}
		tokens, numbered = append(tokens, entry.SAN), true
		if i < len(game.MoveTimes) {
			tokens, numbered = append(tokens, clockComment(game.MoveTimes[i])), false
		}
	}
	return append(tokens, game.Record.Outcome().Result())
}

func clockComment(left time.Duration) string {
	seconds := int(left.Seconds())
	return fmt.Sprintf("{[%%clk %d:%02d:%02d]}", seconds/3600, seconds/60%60, seconds%60)
}

// fill puts as many tokens on each line as fit.
func fill(tokens []string) string {
	lines := []string{tokens[0]}
	for _, token := range tokens[1:] {
		if last := &lines[len(lines)-1]; len(*last)+1+len(token) <= longestLine {
			*last += " " + token
		} else {
			lines = append(lines, token)
		}
	}
	return strings.Join(lines, "\n")
}
