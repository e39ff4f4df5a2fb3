// Package cli reads the command line and runs what it asks for. It does not
// know Fyne: the window comes in as a function.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"rookery/core/settings"
	"rookery/ui/internal/platform/logfile"
	"rookery/ui/internal/text"
)

// Program is what the command line needs to know of the whole program.
type Program struct {
	Name, Version string
	// OpenWindow returns when the window has closed. crashLog is the path of a
	// crash log to mention, or empty, and files are to be opened in it.
	OpenWindow func(dataFolder, crashLog string, files []string) error
}

// ExitCode is what the process tells its caller.
type ExitCode int

const (
	success    ExitCode = 0
	failure    ExitCode = 1
	wrongUsage ExitCode = 2
)

// Main runs the process's command line.
func Main(program Program) ExitCode {
	reportBrokenPipes()
	sys := currentSystem()
	text.SetLanguage(chosenLanguage(sys))
	go text.Current() // Reading the catalogue takes some milliseconds, in which the window can begin to open.
	return run(program, sys)
}

// invocation is all that a command is given.
type invocation struct {
	program Program
	system  system
	options options
	// crashLog is the path of a crash log that the player has not been told of.
	crashLog string
}

// dataFolder is absolute, so that a path in a notice can be found from anywhere.
func (in invocation) dataFolder() string {
	folder := in.system.dataFolder(in.options)
	if absolute, err := filepath.Abs(folder); err == nil {
		return absolute
	}
	return folder
}

func (in invocation) mentionCrash() {
	if in.crashLog != "" {
		in.system.warn(text.Crash(in.crashLog))
	}
}

// begin mentions a crash, and returns a context that a signal ends.
func (in invocation) begin() (context.Context, context.CancelFunc) {
	in.mentionCrash()
	return signalContext()
}

// usageError is a mistake on the command line, already put into words.
type usageError string

func (e usageError) Error() string { return string(e) }

// wordedFailure is any other failure that is already put into words.
type wordedFailure string

func (e wordedFailure) Error() string { return string(e) }

// errReported is a failure that standard error has been told of already.
var errReported = errors.New("already reported")

func run(program Program, sys system) ExitCode {
	err := dispatch(program, sys)
	if err == nil {
		return success
	}
	if mistake, ok := errors.AsType[usageError](err); ok {
		sys.warn(text.Format("cli.wrong-usage", text.Args{"Mistake": string(mistake)}))
		return wrongUsage
	}
	if worded, ok := errors.AsType[wordedFailure](err); ok {
		sys.warn(string(worded))
	} else if !errors.Is(err, errReported) {
		sys.warn(text.Explain(err))
	}
	return failure
}

func dispatch(program Program, sys system) error {
	given, err := parseArguments(sys.arguments)
	switch {
	case err != nil:
		return err
	case given.has(helpFlag):
		_, err = io.WriteString(sys.stdout, usage(program))
		return err
	case given.has(versionFlag):
		_, err = fmt.Fprintln(sys.stdout, program.Name, program.Version)
		return err
	}
	chosen, err := chooseCommand(given, sys)
	if err != nil {
		return err
	}
	in := invocation{program: program, system: sys, options: given}
	if err := chosen.check(in); err != nil {
		return err
	}
	if chosen.usesData {
		in.crashLog = logfile.Start(in.dataFolder())
	}
	return chosen.run(in)
}

// chosenLanguage reads the setting that the window saved.
func chosenLanguage(sys system) settings.Language {
	// A mistake is reported later.
	given, _ := parseArguments(sys.arguments)
	return settings.Open(sys.dataFolder(given)).Current().Language
}
