// Package ucitest has scripted engines for tests. Each is the test binary run
// again, which importing this package arranges.
package ucitest

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"rookery/core/uci"
)

// Script is how an engine behaves. Its name is "Scripted" and the script's.
type Script string

// Engines that work. Each plays the legal move that sorts first, and at once
// unless it is told to ponder or to search without limit.
const (
	// Healthy plays all three rule sets, and has an option of each kind.
	Healthy Script = "sound"
	// Plain has no options, so it plays Standard alone.
	Plain Script = "plain"
	// Thinker is Healthy, but moves only when told to stop.
	Thinker Script = "thinker"
	// Sluggish is a Thinker that takes a second to obey stop.
	Sluggish Script = "sluggish"
	// Tunable is Healthy, with the options for threads, strength and time that strong engines have.
	Tunable Script = "tunable"
	// SlowToLoad is Healthy, but reads nothing for LoadingTime at its first search.
	SlowToLoad Script = "slow-to-load"
)

// Programs that are not engines.
const (
	// Mute reads and never answers.
	Mute Script = "mute"
	// NotAnEngine prints a line and leaves.
	NotAnEngine Script = "stranger"
)

// Engines that are Healthy until they are told to search.
const (
	// Hangs neither reads nor writes again.
	Hangs Script = "hangs"
	// Dies exits with status 3.
	Dies Script = "dies"
	// Floods writes lines without end.
	Floods Script = "floods"
	// EndlessLine writes one line without end.
	EndlessLine Script = "endless-line"
	// Cheats plays a1a1.
	Cheats Script = "cheats"
)

// LoadingTime is four times the Timeout that SlowToLoad is given.
const LoadingTime = 2 * time.Second

const scriptFlag = "-ucitest.script"

func init() {
	if len(os.Args) > 2 && os.Args[1] == scriptFlag {
		os.Exit(run(Script(os.Args[2]), os.Args[3:]))
	}
}

// Program returns an engine. One that is meant to be given up on has a short Timeout.
func Program(t testing.TB, script Script) uci.Program {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program := uci.Program{Path: self, Args: []string{scriptFlag, string(script)}}
	if script == Hangs || script == Mute {
		program.Timeout = time.Second
	}
	if script == SlowToLoad {
		program.Timeout = LoadingTime / 4
	}
	return program
}

// Recorded returns an engine, and a function for the commands that it has read so far.
func Recorded(t testing.TB, script Script) (uci.Program, func() []string) {
	t.Helper()
	program, path := Program(t, script), filepath.Join(t.TempDir(), "commands")
	program.Args = append(program.Args, path)
	return program, func() []string {
		text, _ := os.ReadFile(path) // there is no file before the first command
		return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	}
}

// File returns the path of an engine that needs no arguments, as a player would choose it.
func File(t testing.TB, script Script) string {
	t.Helper()
	name, form := string(script), "#!/bin/sh\n'%s' %s\n"
	if runtime.GOOS == "windows" {
		name, form = name+".bat", "@\"%s\" %s\r\n"
	}
	program, path := Program(t, script), filepath.Join(t.TempDir(), name)
	// A file cannot be run while a child forked by another test has it open for writing.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	if err := os.WriteFile(path, fmt.Appendf(nil, form, program.Path, strings.Join(program.Args, " ")), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}
