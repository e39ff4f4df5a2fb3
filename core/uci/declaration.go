package uci

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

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
