package uci

import (
	"cmp"
	"strconv"
	"strings"
)

// valueOf returns what an option is set to at the start, and false if it is left alone.
func (p Program) valueOf(option Option) (string, bool) {
	if value, fixed := analysisValue(option); p.Analysis && fixed {
		return value, true
	}
	for name, value := range p.Options {
		if option.named(name) {
			return value, true
		}
	}
	return "", false
}

// analysisValue returns the value with which an option does not distort a score, and false if any will do.
func analysisValue(option Option) (string, bool) {
	var value string
	switch name := option.normalisedName(); {
	case name == "ucianalysemode":
		value = "true"
	case name == "ownbook", name == "usebook", name == "ucilimitstrength":
		value = "false"
	case option.Kind == Spin && name == "skilllevel":
		value = strconv.Itoa(option.Max)
	case option.Kind == Spin && strings.HasPrefix(name, "contempt"):
		value = "0"
	default:
		return "", false
	}
	return value, option.Accepts(value)
}

// Exclusive reports whether only one copy of the engine should run, because a second
// would use more than the player has allowed. That is so if it has several threads, a
// changed hash size, or no Hash option (such engines hold a large network instead).
func (c *Client) Exclusive() bool {
	var defaultHash bool
	for _, option := range c.options {
		switch value := cmp.Or(c.configured[option.Name], option.Default); option.normalisedName() {
		case "threads", "numberofthreads", "cores":
			if value != "1" {
				return true
			}
		case "hash":
			defaultHash = value == option.Default
		}
	}
	return !defaultHash
}
