package cli

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

func TestDataFolder(t *testing.T) {
	here := t.TempDir()
	t.Chdir(here)
	for _, c := range []struct {
		name, goos, variable, want string
		arguments                  []string
	}{
		{name: "Linux", goos: "linux", want: filepath.Join("home", "rookery")},
		{name: "BSD", goos: "freebsd", want: filepath.Join("home", "rookery")},
		{name: "macOS", goos: "darwin", want: filepath.Join("home", "Rookery")},
		{name: "Windows", goos: "windows", want: filepath.Join("home", "Rookery")},
		{name: "variable", goos: "linux", variable: "set", want: "set"},
		{name: "flag over variable", goos: "linux", variable: "set", arguments: []string{"--data", "my games"}, want: "my games"},
	} {
		f := newFixture(t, "", c.arguments...)
		f.dataHome = "home"
		f.goos, f.environment["ROOKERY_DATA"], f.environment["DISPLAY"] = c.goos, c.variable, ":0"
		if code := f.run(); code != success || f.windowFolder != filepath.Join(here, c.want) {
			t.Errorf("%s: exit %d with folder %q, want %q", c.name, code, f.windowFolder, c.want)
		}
	}
}

func TestWindowOpensWhereThereIsADisplay(t *testing.T) {
	for _, c := range []struct{ goos, variable string }{
		{"linux", "DISPLAY"}, {"linux", "WAYLAND_DISPLAY"}, {"windows", ""}, {"darwin", ""},
	} {
		f := newFixture(t, "start\n")
		f.goos, f.environment[c.variable] = c.goos, "set"
		if code := f.run(); code != success || f.windowFolder == "" || f.out.Len()+f.errs.Len() > 0 {
			t.Errorf("%v: exit %d, folder %q, printed %q and %q", c, code, f.windowFolder, &f.out, &f.errs)
		}
	}
}

func TestConsoleRunsWhereThereIsNoDisplay(t *testing.T) {
	for _, goos := range []string{"linux", "openbsd"} {
		f := newFixture(t, "start\n")
		f.goos = goos
		code := f.run()
		if code != success || f.windowFolder != "" || !f.warnedOnce("no display") || !strings.Contains(f.out.String(), "White to move") {
			t.Errorf("%s: exit %d, folder %q, printed %q and %q", goos, code, f.windowFolder, &f.out, &f.errs)
		}
	}
}

func TestWindowDoesNotIgnoreConsoleFlags(t *testing.T) {
	f := newFixture(t, "", "--rules", "standard")
	f.environment["DISPLAY"] = ":0"
	if code := f.run(); code != wrongUsage || f.windowFolder != "" || !f.warnedOnce("rookery console") {
		t.Errorf("exit %d, folder %q, stderr %q", code, f.windowFolder, &f.errs)
	}
}

func TestWindowFailureIsOneLine(t *testing.T) {
	f := newFixture(t, "")
	f.environment["DISPLAY"], f.windowError = ":0", errors.New("no OpenGL\nat all")
	if code := f.run(); code != failure || !f.warnedOnce("no OpenGL") {
		t.Errorf("exit %d, stderr %q", code, &f.errs)
	}
}

func TestFailedWriteIsAFailure(t *testing.T) {
	for _, c := range []struct {
		argument, input string
		goodWrites      int
	}{
		{"--help", "", 0}, {"--version", "", 0}, {"console", "", 0}, {"console", "start\n", 1},
		{"console", "start\nend\n", 2}, {"uci", "uci\n", 0}, {"uci", "go perft 2\n", 3},
	} {
		f := newFixture(t, c.input, c.argument)
		f.stdout = &fullDisk{writesLeft: c.goodWrites}
		if code := f.run(); code != failure || !f.warnedOnce("disk full") {
			t.Errorf("%+v: exit %d, stderr %q", c, code, &f.errs)
		}
	}
}

func TestFailedWriteOfAnExportIsAFailure(t *testing.T) {
	folder := t.TempDir()
	newFixture(t, "start\n", "console", "--data", folder).run()
	f := newFixture(t, "", "export", "--data", folder)
	f.stdout = &fullDisk{}
	if code := f.run(); code != failure || !f.warnedOnce("disk full") {
		t.Errorf("exit %d, stderr %q", code, &f.errs)
	}
}

func TestFailedReadIsAFailure(t *testing.T) {
	for _, name := range []string{"console", "uci"} {
		f := newFixture(t, "", name)
		f.stdin = iotest.ErrReader(errors.New("cable cut"))
		if code := f.run(); code != failure || !f.warnedOnce("cable cut") {
			t.Errorf("%s: exit %d, stderr %q", name, code, &f.errs)
		}
	}
}

func TestPromptOnlyOnATerminal(t *testing.T) {
	for onTerminal, want := range map[bool]int{true: 3, false: 0} {
		f := newFixture(t, "start\r\nstatus\r\n", "console")
		f.onTerminal = onTerminal
		if code, prompts := f.run(), strings.Count(f.out.String(), "\n> "); code != success || prompts != want {
			t.Errorf("on a terminal %v: exit %d after %d prompts, want %d", onTerminal, code, prompts, want)
		}
	}
}
