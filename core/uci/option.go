package uci

import (
	"math"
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
	multiPVOption  = "MultiPV"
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
	return o.named(chess960Option) || o.named(variantOption) || o.named(multiPVOption)
}

// Accepts reports whether the option can take a value.
func (o Option) Accepts(value string) bool {
	_, ok := o.canonical(value)
	return ok
}

func (o Option) named(name string) bool { return strings.EqualFold(o.Name, name) }

// normalisedName has only the name's letters, in lower case, since engines write the same option in many ways.
func (o Option) normalisedName() string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(o.Name, func(r rune) bool { return !unicode.IsLetter(r) }), ""))
}

// canonical validates a value and returns it as the engine writes it, since many are case-sensitive.
func (o Option) canonical(value string) (string, bool) {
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

// command returns the setoption line for a canonical value.
func (o Option) command(value string) string {
	switch {
	case o.Kind == Button:
		return "setoption name " + o.Name
	case value == "":
		value = emptyText
	}
	return "setoption name " + o.Name + " value " + value
}

// parseOption reads the words after "option".
func parseOption(words []string) (Option, bool) {
	at := slices.Index(words, "type")
	if at < 2 || at == len(words)-1 || words[0] != "name" {
		return Option{}, false
	}
	option := Option{Name: strings.Join(words[1:at], " "), Kind: OptionKind(words[at+1])}
	rest := words[at+2:]
	switch option.Kind {
	case Button:
	case String:
		// Its default is free text, in which min or var is no keyword.
		if len(rest) > 1 && rest[0] == "default" && rest[1] != emptyText {
			option.Default = strings.Join(rest[1:], " ")
		}
	case Spin:
		option.Min, option.Max = math.MinInt32, math.MaxInt32
		option.readFields(rest)
	case Check, Combo:
		option.readFields(rest)
	default:
		return Option{}, false
	}
	return option, true
}

func (o *Option) readFields(words []string) {
	isKeyword := func(word string) bool { return word == "default" || word == "min" || word == "max" || word == "var" }
	for len(words) > 1 {
		end := 2
		for end < len(words) && !isKeyword(words[end]) {
			end++
		}
		value := strings.Join(words[1:end], " ")
		number, err := strconv.Atoi(value)
		switch keyword := words[0]; {
		case keyword == "default":
			o.Default = value
		case keyword == "var":
			o.Choices = append(o.Choices, value)
		case keyword == "min" && err == nil:
			o.Min = number
		case keyword == "max" && err == nil:
			o.Max = number
		}
		words = words[end:]
	}
}
