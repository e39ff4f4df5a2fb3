package cli

import (
	"maps"
	"slices"

	"rookery/core/uci"
	"rookery/ui/cli/internal/console"
	"rookery/ui/internal/text"
)

type command struct {
	name     string
	operands string // as the usage shows them; empty if there are none
	flags    []flagName
	summary  text.Key
	usesData bool
	run      func(invocation) error
}

var consoleFlags = []flagName{rulesFlag, fenFlag, arrangementFlag}

var commands = []command{
	{name: "console", flags: consoleFlags, summary: "cli.command.console", run: runConsole},
	{name: "uci", summary: "cli.command.uci", run: runUCI},
}

// One of these runs when no command is named.
var (
	window         = command{summary: "cli.command.window", usesData: true, run: runWindow}
	withoutDisplay = command{flags: consoleFlags, run: runConsoleInstead}
)

func chooseCommand(given options, sys system) (command, error) {
	if len(given.words) == 0 {
		if sys.hasDisplay() {
			return window, nil
		}
		return withoutDisplay, nil
	}
	at := slices.IndexFunc(commands, func(c command) bool { return c.name == given.words[0] })
	if at < 0 {
		return command{}, mistakeIn("cli.unknown-command", given.words[0])
	}
	return commands[at], nil
}

// check refuses whatever the command would otherwise ignore in silence.
func (c command) check(given options) error {
	if c.operands == "" && len(given.words) > 1 {
		return mistakeIn("cli.extra-argument", given.words[1])
	}
	for _, name := range slices.Sorted(maps.Keys(given.flags)) {
		if name != dataFlag && !slices.Contains(c.flags, name) {
			return usageError(text.Format("cli.misplaced-flag", text.Args{"Flag": string(name), "Command": commandTaking(name)}))
		}
	}
	return nil
}

func commandTaking(name flagName) string {
	for _, c := range commands {
		if slices.Contains(c.flags, name) {
			return c.name
		}
	}
	return ""
}

func runWindow(in invocation) error { return in.program.OpenWindow(in.dataFolder()) }

func runUCI(in invocation) error {
	return uci.Serve(in.system.stdin, in.system.stdout, in.program.Name+" "+in.program.Version)
}

func runConsole(in invocation) error {
	config, err := consoleConfig(in)
	if err != nil {
		return err
	}
	return console.Run(in.system.stdin, in.system.stdout, config)
}

// runConsoleInstead checks the flags first, so that wrong usage stays one line.
func runConsoleInstead(in invocation) error {
	if _, err := consoleConfig(in); err != nil {
		return err
	}
	in.system.warn(text.Get("cli.no-display"))
	return runConsole(in)
}
