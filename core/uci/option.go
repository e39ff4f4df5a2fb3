package uci

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// OptionKind says what values an option takes.
type OptionKind string

// The kinds of option, named as in the protocol.
const (
	Check  OptionKind = "check"  // true or false
	Spin   OptionKind = "spin"   // a whole number from Min to Max
	Combo  OptionKind = "combo"  // one of Choices
	Button OptionKind = "button" // an action, with no value
	String OptionKind = "string" // one line of text
)

// The options that each search sets for itself.
const (
	chess960Option = "UCI_Chess960"
	variantOption  = "UCI_Variant"
	linesOption    = "MultiPV"
)

// emptyText is how the protocol writes a string with nothing in it.
const emptyText = "<empty>"

// Option is a setting that an engine declares.
type Option struct {
	Name     string
	Kind     OptionKind
	Default  string
	Min, Max int
	Choices  []string
}

// Managed reports whether the client sets the option for each search, so that
// a value in Program.Options is ignored.
func (o Option) Managed() bool {
	return o.named(chess960Option) || o.named(variantOption) || o.named(linesOption)
}

// Accepts reports whether the option can take a value.
func (o Option) Accepts(value string) bool {
	_, ok := o.spelling(value)
	return ok
}

func (o Option) named(name string) bool { return strings.EqualFold(o.Name, name) }

// plainName has only the name's letters, in lower case, since engines write the same option in many ways.
func (o Option) plainName() string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(o.Name, func(r rune) bool { return !unicode.IsLetter(r) }), ""))
}

// spelling returns a value as the engine writes it, since many mind the letter case.
func (o Option) spelling(value string) (string, bool) {
	// A line break would end the command and begin another.
	if strings.ContainsFunc(value, unicode.IsControl) {
		return "", false
	}
	value = strings.TrimSpace(value)
	switch o.Kind {
	case Check:
		return choose([]string{"true", "false"}, value)
	case Combo:
		return choose(o.Choices, value)
	case Spin:
		number, err := strconv.Atoi(value)
		return strconv.Itoa(number), err == nil && number >= o.Min && number <= o.Max
	default:
		return value, true
	}
}

func choose(choices []string, value string) (string, bool) {
	at := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value) })
	if at < 0 {
		return "", false
	}
	return choices[at], true
}

// command takes a value from spelling.
func (o Option) command(value string) string {
	switch {
	case o.Kind == Button:
		return "setoption name " + o.Name
	case value == "":
		value = emptyText
	}
	return "setoption name " + o.Name + " value " + value
}
