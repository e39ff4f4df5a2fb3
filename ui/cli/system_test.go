package cli

import (
	"errors"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"rookery/core/clock"
)

// fixture is a made-up process, on Linux with no display until a test says otherwise.
type fixture struct {
	system
	environment  map[string]string
	out, errs    strings.Builder
	windowFiles  []string
	windowFolder string // empty until the window opens
	windowError  error
}

func newFixture(t *testing.T, input string, arguments ...string) *fixture {
	t.Helper()
	f := &fixture{environment: map[string]string{}}
	f.system = system{
		arguments: arguments, stdin: strings.NewReader(input), stdout: &f.out, stderr: &f.errs,
		goos: "linux", dataHome: t.TempDir(), getenv: func(name string) string { return f.environment[name] },
		now: func() clock.Reading {
			return clock.Reading{Wall: time.Date(2026, time.March, 14, 12, 0, 0, 0, time.Local)}
		},
	}
	return f
}

func (f *fixture) run() ExitCode {
	// Windows cannot remove a folder while the runtime holds its crash log open.
	defer func() { _ = debug.SetCrashOutput(nil, debug.CrashOptions{}) }()
	return run(Program{Name: "Rookery", Version: "1.2.3", OpenWindow: func(folder, _ string, files []string) error {
		f.windowFolder, f.windowFiles = folder, files
		return f.windowError
	}}, f.system)
}

func (f *fixture) warnedOnce(about string) bool {
	complaint := f.errs.String()
	return strings.Count(complaint, "\n") == 1 && strings.HasSuffix(complaint, "\n") && strings.Contains(complaint, about)
}

// fullDisk takes so many writes, then fails.
type fullDisk struct{ writesLeft int }

func (d *fullDisk) Write(p []byte) (int, error) {
	d.writesLeft--
	if d.writesLeft < 0 {
		return 0, errors.New("disk full")
	}
	return len(p), nil
}
