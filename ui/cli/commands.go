package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"rookery/core/uci/server"
	"rookery/ui/cli/internal/console"
	"rookery/ui/internal/app"
	"rookery/ui/internal/text"
)

type command struct {
	name     string
	operands string // as the usage shows them; empty if there are none
	flags    []flagName
	summary  text.Key
	usesData bool
	// checkValues runs before the data folder is touched, so that wrong usage
	// prints one line and leaves the crash notice for the next run.
	checkValues func(invocation) error
	run         func(invocation) error
}

var consoleFlags = []flagName{rulesFlag, fenFlag, arrangementFlag, clockFlag, levelFlag, ratingFlag, colourFlag, hostFlag, joinFlag, nameFlag}

var commands = []command{
	{name: "console", flags: consoleFlags, summary: "cli.command.console", usesData: true, checkValues: checkConsole, run: runConsole},
	{name: "import", operands: "FILE...", flags: []flagName{encodingFlag, puzzlesFlag}, summary: "cli.command.import", usesData: true, checkValues: checkImport, run: runImport},
	{name: "fetch", operands: "SITE NAME", flags: []flagName{serverFlag, mineFlag, opponentFlag}, summary: "cli.command.fetch", usesData: true, checkValues: checkFetch, run: runFetch},
	{name: "export", flags: []flagName{roomFlag}, summary: "cli.command.export", usesData: true, checkValues: checkExport, run: runExport},
	{name: "review", operands: "FILE", flags: []flagName{engineFlag, timeFlag, encodingFlag}, summary: "cli.command.review", usesData: true, checkValues: checkReview, run: runReview},
	{name: "puzzles", flags: []flagName{ratingFlag, themeFlag, countFlag}, summary: "cli.command.puzzles", usesData: true, checkValues: checkPuzzles, run: runPuzzles},
	{name: "backup", operands: "FILE", summary: "cli.command.backup", usesData: true, checkValues: checkOneFile, run: runBackup},
	{name: "restore", operands: "FILE", summary: "cli.command.restore", usesData: true, checkValues: checkOneFile, run: runRestore},
	{name: "uci", summary: "cli.command.uci", run: runUCI},
	{name: "uci bench", summary: "cli.command.bench", run: runBench},
}

// One of these runs when no command is named.
var (
	window              = command{summary: "cli.command.window", usesData: true, run: runWindow}
	withoutDisplay      = command{flags: consoleFlags, usesData: true, checkValues: checkConsole, run: runConsoleInstead}
	windowOnFiles       = command{operands: "FILE...", summary: "cli.command.open", usesData: true, run: runWindow}
	filesWithoutDisplay = command{operands: "FILE...", usesData: true, run: runConsoleInstead}
)

func chooseCommand(given options, sys system) (command, error) {
	if len(given.words) == 0 {
		if sys.hasDisplay() {
			return window, nil
		}
		return withoutDisplay, nil
	}
	// From the end, so that uci bench is tried before uci.
	for _, c := range slices.Backward(commands) {
		if name := strings.Fields(c.name); slices.Equal(name, given.words[:min(len(name), len(given.words))]) {
			return c, nil
		}
	}
	switch {
	case !namesFile(given.words[0]):
		return command{}, mistakeIn("cli.unknown-command", given.words[0])
	case sys.hasDisplay():
		return windowOnFiles, nil
	default:
		return filesWithoutDisplay, nil
	}
}

// namesFile tells a file, even one that is missing, from a mistyped command.
func namesFile(word string) bool {
	info, err := os.Stat(word)
	return err == nil && !info.IsDir() || strings.ContainsAny(word, `./\`)
}

// check refuses whatever the command would otherwise ignore in silence.
func (c command) check(in invocation) error {
	given := in.options
	if named := len(strings.Fields(c.name)); c.operands == "" && len(given.words) > named {
		return mistakeIn("cli.extra-argument", given.words[named])
	}
	for _, name := range slices.Sorted(maps.Keys(given.flags)) {
		if name != dataFlag && !slices.Contains(c.flags, name) {
			return usageError(text.Format("cli.misplaced-flag", text.Args{"Flag": string(name), "Command": commandsTaking(name)}))
		}
	}
	if c.checkValues == nil {
		return nil
	}
	return c.checkValues(in)
}

func commandsTaking(name flagName) string {
	var names []string
	for _, c := range commands {
		if slices.Contains(c.flags, name) {
			names = append(names, c.name)
		}
	}
	return strings.Join(names, ", rookery ")
}

func runWindow(in invocation) error {
	return in.program.OpenWindow(in.dataFolder(), in.crashLog, in.options.words)
}

func runConsole(in invocation) error {
	config, err := consoleConfig(in)
	if err != nil {
		return err
	}
	ctx, stop := signalContext()
	defer stop()
	err = console.Run(ctx, in.system.stdin, in.system.stdout, config)
	if unsaved, left := errors.AsType[*app.UnsavedError](err); left {
		return wordedFailure(text.Format("console.left-unsaved", text.Args{"Count": strconv.Itoa(len(unsaved.Games)), "Cause": text.Explain(unsaved.Cause)}))
	}
	if failure, unshared := errors.AsType[*console.ShareError](err); unshared {
		return wordedFailure(text.Explain(failure.Cause))
	}
	return err
}

func runConsoleInstead(in invocation) error {
	if len(in.options.words) > 0 {
		in.system.warn(text.Get("cli.no-display-for-files"))
	} else {
		in.system.warn(text.Get("cli.no-display"))
	}
	return runConsole(in)
}

func runUCI(in invocation) error { return serveUCI(in, in.system.stdin) }

func runBench(in invocation) error { return serveUCI(in, strings.NewReader("bench")) }

func serveUCI(in invocation, commands io.Reader) error {
	return server.Serve(commands, in.system.stdout, in.program.Name+" "+in.program.Version)
}

func usage(program Program) string {
	lines := []string{text.Format("cli.about", text.Args{"Name": program.Name}), "", text.Get("cli.usage")}
	for _, c := range append([]command{window, windowOnFiles}, commands...) {
		lines = append(lines, usageRow("rookery "+strings.TrimSpace(c.name+" "+c.operands), c.summary))
	}
	lines = append(lines, "", text.Get("cli.flags"))
	for _, f := range flags {
		lines = append(lines, usageRow(string(f.name)+" "+f.value, f.summary))
	}
	return strings.Join(lines, "\n") + "\n"
}

func usageRow(form string, summary text.Key) string {
	return fmt.Sprintf("  %-23s %s", strings.TrimSpace(form), text.Get(summary))
}
