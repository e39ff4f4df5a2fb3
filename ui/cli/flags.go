package cli

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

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
	ratingFlag      flagName = "--rating"
	colourFlag      flagName = "--colour"
	hostFlag        flagName = "--host"
	joinFlag        flagName = "--join"
	nameFlag        flagName = "--name"
	roomFlag        flagName = "--room"
	engineFlag      flagName = "--engine"
	timeFlag        flagName = "--time"
	encodingFlag    flagName = "--encoding"
	serverFlag      flagName = "--server"
	mineFlag        flagName = "--mine"
	opponentFlag    flagName = "--opponent"
	themeFlag       flagName = "--theme"
	countFlag       flagName = "--count"
	puzzlesFlag     flagName = "--puzzles"
	helpFlag        flagName = "--help"
	versionFlag     flagName = "--version"
)

type flag struct {
	name    flagName
	short   string
	value   string // what stands for the value in the usage; empty for a switch
	summary text.Key
}

var flags = []flag{
	{name: rulesFlag, value: "RULES", summary: "cli.flag.rules"},
	{name: fenFlag, value: "FEN", summary: "cli.flag.fen"},
	{name: arrangementFlag, value: "N", summary: "cli.flag.arrangement"},
	{name: clockFlag, value: "M+S", summary: "cli.flag.clock"},
	{name: levelFlag, value: "N", summary: "cli.flag.level"},
	{name: ratingFlag, value: "N", summary: "cli.flag.rating"},
	{name: colourFlag, value: "COLOUR", summary: "cli.flag.colour"},
	{name: hostFlag, value: "ADDRESS:PORT", summary: "cli.flag.host"},
	{name: joinFlag, value: "TEXT", summary: "cli.flag.join"},
	{name: nameFlag, value: "NAME", summary: "cli.flag.name"},
	{name: roomFlag, value: "N", summary: "cli.flag.room"},
	{name: engineFlag, value: "NAME", summary: "cli.flag.engine"},
	{name: timeFlag, value: "SECONDS", summary: "cli.flag.time"},
	{name: encodingFlag, value: "NAME", summary: "cli.flag.encoding"},
	{name: serverFlag, value: "URL", summary: "cli.flag.server"},
	{name: mineFlag, summary: "cli.flag.mine"},
	{name: opponentFlag, summary: "cli.flag.opponent"},
	{name: puzzlesFlag, summary: "cli.flag.puzzles"},
	{name: themeFlag, value: "NAME", summary: "cli.flag.theme"},
	{name: countFlag, value: "N", summary: "cli.flag.count"},
	{name: dataFlag, value: "DIR", summary: "cli.flag.data"},
	{name: helpFlag, short: "h", summary: "cli.flag.help"},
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

// parseArguments words each mistake from the catalogue.
func parseArguments(arguments []string) (options, error) {
	const switchedOn = "\x00" // no argument can hold this
	set, parsed := pflag.NewFlagSet("", pflag.ContinueOnError), options{flags: map[flagName]string{}}
	set.SetOutput(io.Discard)
	set.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.Replace(name, "color", "colour", 1))
	})
	for _, f := range flags {
		set.StringP(strings.TrimPrefix(string(f.name), "--"), f.short, "", "")
		if f.value == "" {
			set.Lookup(strings.TrimPrefix(string(f.name), "--")).NoOptDefVal = switchedOn
		}
	}
	err := set.ParseAll(arguments, func(f *pflag.Flag, value string) error {
		switch name := "--" + f.Name; {
		case f.NoOptDefVal != "" && value != switchedOn:
			return mistakeIn("cli.needless-value", name)
		case value == "" || strings.HasPrefix(value, "--") && !slices.Contains(arguments, name+"="+value):
			return mistakeIn("cli.missing-value", name) // pflag would take the next flag for the value.
		default:
			parsed.flags[flagName(name)] = value
			return nil
		}
	})
	parsed.words = set.Args()
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		err = mistakeIn("cli.missing-value", "--"+missing.GetSpecifiedName())
	} else if bad, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		err = mistakeIn("cli.unknown-flag", bad.GetSpecifiedFlag())
	} else if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		err = mistakeIn("cli.unknown-flag", "--"+unknown.GetSpecifiedName())
	}
	return parsed, cmp.Or(checkSingleDashes(arguments), err)
}

// checkSingleDashes names a word such as -help whole, where pflag would read it as
// several letters. It also refuses those that pflag skips as flags of go test.
func checkSingleDashes(arguments []string) error {
	for i, word := range arguments {
		if word == "--" {
			break
		}
		isValue := i > 0 && strings.HasPrefix(arguments[i-1], "--") && !strings.Contains(arguments[i-1], "=")
		if len(word) > 1 && word[0] == '-' && word[1] != '-' && word != "-h" && !isValue {
			typed, _, _ := strings.Cut(word, "=")
			return mistakeIn("cli.unknown-flag", typed)
		}
	}
	return nil
}

func mistakeIn(key text.Key, typed string) usageError {
	return usageError(text.Format(key, text.Args{"Text": text.Quote(typed)}))
}
