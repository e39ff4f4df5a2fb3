package record

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"rookery/core/board"
)

// Notes are what is written at one move.
type Notes struct {
	// Before stands ahead of the move.
	Before, After Comment
	// AfterVariation follows a closing bracket: that of the variation which the
	// move begins or, if the move continues its line, that of its last alternative.
	AfterVariation Comment
	NAGs           []NAG
	// Pending are the lines from here whose first move is not legal. They wait for a
	// correction. If no legal move follows, the first of them continues the line.
	Pending []Run
}

// Empty reports whether nothing is written.
func (n Notes) Empty() bool {
	return n.Before == "" && n.After == "" && n.AfterVariation == "" && len(n.NAGs) == 0 && len(n.Pending) == 0
}

// Annotated reports whether there is a comment, a mark or an arrow, on a pending move too.
func (n Notes) Annotated() bool {
	pending := n.Pending
	n.Pending = nil
	return !n.Empty() || slices.ContainsFunc(pending, Run.annotated)
}

func (r Run) annotated() bool {
	return slices.ContainsFunc(r, func(w Written) bool { return !w.Notes.Empty() || slices.ContainsFunc(w.Alternatives, Run.annotated) })
}

// merged adds the comments and marks of other notes, except those that are there already.
func (n Notes) merged(other Notes) Notes {
	for _, place := range [...]Place{AfterMove, BeforeMove, AfterVariation} {
		if own := n.At(place); !strings.Contains(string(own), string(other.At(place))) {
			n = n.With(place, own.joined(other.At(place)))
		}
	}
	for _, nag := range other.NAGs {
		n = n.with(nag)
	}
	return n
}

// Place says which of a move's comments is meant.
type Place uint8

// The places of Notes.After, Notes.Before and Notes.AfterVariation.
const (
	AfterMove Place = iota
	BeforeMove
	AfterVariation
)

func (n *Notes) field(place Place) *Comment {
	return [...]*Comment{AfterMove: &n.After, BeforeMove: &n.Before, AfterVariation: &n.AfterVariation}[place]
}

// At returns the comment in a place.
func (n Notes) At(place Place) Comment { return *n.field(place) }

// With replaces the comment in a place.
func (n Notes) With(place Place, comment Comment) Notes {
	*n.field(place) = comment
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

func (c Comment) joined(other Comment) Comment {
	return Comment(strings.TrimSpace(string(c + " " + other)))
}

// WithProse replaces the prose and keeps the commands.
func (c Comment) WithProse(prose string) Comment {
	return Comment(strings.TrimSpace(strings.Join(append(command.FindAllString(string(c), -1), prose), " ")))
}

// Command returns what a command such as "clk" says, or "".
func (c Comment) Command(name string) string {
	// This matches what the command pattern does, but is quick enough for every move of many games.
	for _, rest, found := strings.Cut(string(c), "[%"); found; _, rest, found = strings.Cut(rest, "[%") {
		value, named := strings.CutPrefix(rest, name)
		if !named || name == "" || value == "" || isWordByte(value[0]) {
			continue
		}
		if value, _, closed := strings.Cut(value, "]"); closed && !strings.Contains(value, "[") {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// Clock returns the time that a [%clk] command gives, to the second.
func (c Comment) Clock() (left time.Duration, ok bool) {
	reading := c.Command("clk")
	var whole, part time.Duration
	for i := 0; i < len(reading) && reading[i] != '.'; i++ {
		switch b := reading[i]; {
		case b == ':':
			whole, part = 60*(whole+part), 0
		case b >= '0' && b <= '9':
			part = 10*part + time.Duration(b-'0')*time.Second
		default:
			return 0, false
		}
	}
	return whole + part, reading != ""
}

func isWordByte(b byte) bool {
	return b == '_' || b >= '0' && b <= '9' || b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z'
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
