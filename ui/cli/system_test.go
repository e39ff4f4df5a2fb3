package cli

import (
	"errors"
	"strings"
)

// fixture is a made-up process, on Linux with no display until a test says otherwise.
type fixture struct {
	system
	environment  map[string]string
	out, errs    strings.Builder
	windowFolder string // empty until the window opens
	windowError  error
}

func newFixture(input string, arguments ...string) *fixture {
	f := &fixture{environment: map[string]string{}}
	f.system = system{
		arguments: arguments, stdin: strings.NewReader(input), stdout: &f.out, stderr: &f.errs,
		goos: "linux", dataHome: "home", getenv: func(name string) string { return f.environment[name] },
	}
	return f
}

func (f *fixture) run() ExitCode {
	return run(Program{Name: "Rookery", Version: "1.2.3", OpenWindow: func(folder string) error {
		f.windowFolder = folder
		return f.windowError
	}}, f.system)
}

func (f *fixture) complainedOnce(about string) bool {
	complaint := f.errs.String()
	return strings.Count(complaint, "\n") == 1 && strings.HasSuffix(complaint, "\n") && strings.Contains(complaint, about)
}

// fullDisk takes so many writes, then fails.
type fullDisk struct{ writesLeft int }

func (d *fullDisk) Write(p []byte) (int, error) {
	if d.writesLeft--; d.writesLeft < 0 {
		return 0, errors.New("disk full")
	}
	return len(p), nil
}
