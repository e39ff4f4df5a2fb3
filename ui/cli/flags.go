package cli

import (
	"slices"
	"strings"

	"rookery/ui/internal/text"
)

type flagName string

const (
	dataFlag        flagName = "--data"
	rulesFlag       flagName = "--rules"
	fenFlag         flagName = "--fen"
	arrangementFlag flagName = "--arrangement"
	clockFlag       flagName = "--clock"
	levelFlag       flagName = "--level"
	colourFlag      flagName = "--colour"
	roomFlag        flagName = "--room"
	engineFlag      flagName = "--engine"
	timeFlag        flagName = "--time"
	encodingFlag    flagName = "--encoding"
	helpFlag        flagName = "--help"
	versionFlag     flagName = "--version"
)

type flag struct {
	name    flagName
	value   string // what stands for the value in the usage; empty for a switch
	summary text.Key
}

var flags = []flag{
	{name: rulesFlag, value: "RULES", summary: "cli.flag.rules"},
	{name: fenFlag, value: "FEN", summary: "cli.flag.fen"},
	{name: arrangementFlag, value: "N", summary: "cli.flag.arrangement"},
	{name: clockFlag, value: "M+S", summary: "cli.flag.clock"},
	{name: levelFlag, value: "N", summary: "cli.flag.level"},
	{name: colourFlag, value: "COLOUR", summary: "cli.flag.colour"},
	{name: roomFlag, value: "N", summary: "cli.flag.room"},
	{name: engineFlag, value: "NAME", summary: "cli.flag.engine"},
	{name: timeFlag, value: "SECONDS", summary: "cli.flag.time"},
	{name: encodingFlag, value: "NAME", summary: "cli.flag.encoding"},
	{name: dataFlag, value: "DIR", summary: "cli.flag.data"},
	{name: helpFlag, summary: "cli.flag.help"},
	{name: versionFlag, summary: "cli.flag.version"},
}

// options is a command line taken apart.
type options struct {
	flags map[flagName]string
	words []string // the command, then its operands
}

func (o options) has(name flagName) bool {
	_, given := o.flags[name]
	return given
}

// parseArguments stands in for package flag, which stops at the first word and
// whose messages cannot come from the catalogue.
func parseArguments(arguments []string) (options, error) {
	parsed := options{flags: map[flagName]string{}}
	for len(arguments) > 0 {
		switch next := arguments[0]; {
		case next == "--":
			parsed.words = append(parsed.words, arguments[1:]...)
			return parsed, nil
		case next == "-" || !strings.HasPrefix(next, "-"):
			parsed.words, arguments = append(parsed.words, next), arguments[1:]
		default:
			var err error
			arguments, err = parsed.takeFlag(next, arguments[1:])
			if err != nil {
				return options{}, err
			}
		}
	}
	return parsed, nil
}

// takeFlag records one flag and returns the arguments that it did not use.
func (o options) takeFlag(argument string, rest []string) ([]string, error) {
	typed, value, joined := strings.Cut(argument, "=")
	known, found := findFlag(typed)
	if !found {
		return nil, mistakeIn("cli.unknown-flag", typed)
	}
	takesValue := known.value != ""
	if takesValue && !joined && len(rest) > 0 && !strings.HasPrefix(rest[0], "--") {
		value, rest = rest[0], rest[1:]
	}
	switch {
	case takesValue && value == "":
		return nil, mistakeIn("cli.missing-value", typed)
	case !takesValue && joined:
		return nil, mistakeIn("cli.needless-value", typed)
	}
	o.flags[known.name] = value
	return rest, nil
}

// findFlag also takes one dash for two, as Go programs usually do.
func findFlag(typed string) (flag, bool) {
	switch typed {
	case "-h":
		typed = string(helpFlag)
	case "--color":
		typed = string(colourFlag)
	}
	at := slices.IndexFunc(flags, func(f flag) bool { return string(f.name) == typed || string(f.name) == "-"+typed })
	if at < 0 {
		return flag{}, false
	}
	return flags[at], true
}

func mistakeIn(key text.Key, typed string) usageError {
	return usageError(text.Format(key, text.Args{"Text": text.Quote(typed)}))
}
