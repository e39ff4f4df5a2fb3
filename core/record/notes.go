package record

import (
	"regexp"
	"slices"
	"strings"

	"rookery/core/board"
)

// NAG is one of PGN's numbered marks on a move.
type NAG uint8

// The marks that judge a move. A move has at most one of them.
const (
	Good NAG = iota + 1
	Mistake
	Brilliant
	Blunder
	Interesting
	Dubious
)

var nagSymbols = map[NAG]string{
	Good: "!", Mistake: "?", Brilliant: "!!", Blunder: "??", Interesting: "!?", Dubious: "?!",
	10: "=", 13: "∞", 14: "+=", 15: "=+", 16: "±", 17: "-/+", 18: "+-", 19: "-+", 20: "+--", 21: "--+",
	32: "↑↑", 33: "↑↑", 36: "↑", 37: "↑", 40: "→", 41: "→", 44: "=/∞", 45: "=/∞", 140: "Δ", 145: "RR", 146: "N",
}

// Symbol returns how books print the mark, or "" if there is no usual way.
func (n NAG) Symbol() string { return nagSymbols[n] }

// Judges reports whether the mark says how good the move is.
func (n NAG) Judges() bool { return n >= Good && n <= Dubious }

// Notes are what is written at one move.
type Notes struct {
	// Before stands ahead of the move, at the start of a variation.
	Before, After Comment
	// AfterVariation follows a closing bracket: that of the variation which the
	// move begins or, if the move continues its line, that of its last alternative.
	AfterVariation Comment
	NAGs           []NAG
}

// Empty reports whether nothing is written.
func (n Notes) Empty() bool {
	return n.Before == "" && n.After == "" && n.AfterVariation == "" && len(n.NAGs) == 0
}

// Judgement returns the mark that judges the move, or 0.
func (n Notes) Judgement() NAG {
	if i := slices.IndexFunc(n.NAGs, NAG.Judges); i >= 0 {
		return n.NAGs[i]
	}
	return 0
}

// WithJudgement replaces the mark that judges the move; 0 removes it.
func (n Notes) WithJudgement(mark NAG) Notes {
	n.NAGs = slices.DeleteFunc(slices.Clone(n.NAGs), NAG.Judges)
	if mark != 0 {
		n.NAGs = slices.Insert(n.NAGs, 0, mark)
	}
	return n
}

// Comment is prose mixed with commands such as [%clk 0:03:00], kept as they were written.
// A "\n" in it is its author's line break, and "\n\n" parts paragraphs.
type Comment string

var command = regexp.MustCompile(`\[%(\w+)\s*([^\[\]]*)\]`)

// Prose returns the comment without its commands, with single spaces between
// words, and one or two line breaks where it has any.
func (c Comment) Prose() string {
	var prose strings.Builder
	gap := ""
	for line := range strings.Lines(command.ReplaceAllString(string(c), " ")) {
		words := strings.Fields(line)
		switch {
		case len(words) > 0:
			prose.WriteString(gap + strings.Join(words, " "))
			gap = "\n"
		case prose.Len() > 0:
			gap = "\n\n"
		}
	}
	return prose.String()
}

// WithProse replaces the prose and keeps the commands.
func (c Comment) WithProse(prose string) Comment {
	return Comment(strings.TrimSpace(strings.Join(append(command.FindAllString(string(c), -1), prose), " ")))
}

// Command returns what a command such as "clk" says, or "".
func (c Comment) Command(name string) string {
	for _, found := range command.FindAllStringSubmatch(string(c), -1) {
		if found[1] == name {
			return strings.TrimSpace(found[2])
		}
	}
	return ""
}

// WithCommand replaces a command; an empty value removes it. One that is unchanged keeps its place.
func (c Comment) WithCommand(name, value string) Comment {
	if value != "" && c.Command(name) == value {
		return c
	}
	rest := command.ReplaceAllStringFunc(string(c), func(whole string) string {
		if command.FindStringSubmatch(whole)[1] == name {
			return ""
		}
		return whole
	})
	rest = strings.TrimSpace(rest)
	if value == "" {
		return Comment(rest)
	}
	return Comment(strings.TrimSpace("[%" + name + " " + value + "] " + rest))
}

// ShapeColor is the colour of an arrow or a circle: 'G', 'R', 'B' or 'Y'.
type ShapeColor byte

// Shape is an arrow, or a circle if it ends where it begins.
type Shape struct {
	Color    ShapeColor
	From, To board.Square
}

// Shapes returns the comment's circles and arrows.
func (c Comment) Shapes() []Shape {
	var shapes []Shape
	for text := range strings.SplitSeq(c.Command("csl")+","+c.Command("cal"), ",") {
		text = strings.TrimSpace(text)
		if len(text) != 3 && len(text) != 5 {
			continue
		}
		from, badFrom := board.ParseSquare(text[1:3])
		to, badTo := board.ParseSquare(text[len(text)-2:])
		if badFrom == nil && badTo == nil {
			shapes = append(shapes, Shape{ShapeColor(text[0]), from, to})
		}
	}
	return shapes
}

// WithShapes replaces the comment's circles and arrows.
func (c Comment) WithShapes(shapes []Shape) Comment {
	var circles, arrows []string
	for _, s := range shapes {
		if text := string(rune(s.Color)) + s.From.String(); s.From == s.To {
			circles = append(circles, text)
		} else {
			arrows = append(arrows, text+s.To.String())
		}
	}
	return c.WithCommand("cal", strings.Join(arrows, ",")).WithCommand("csl", strings.Join(circles, ","))
}
