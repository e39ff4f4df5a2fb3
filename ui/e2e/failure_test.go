package e2e_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"rookery/scripts/desktop"
)

func TestWithoutGLXTheTerminalIsToldWhy(t *testing.T) {
	d := desktopForFailure(t)
	server, err := d.Launch(desktop.Command{Path: "Xvfb", Args: []string{"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-extension", "GLX"}})
	if err != nil {
		t.Fatal(err)
	}
	wantFailure(t, d, "DISPLAY=:"+awaitLine(t, server.Stdout), "GLX")
}

func TestAnOldOpenGLIsTold(t *testing.T) {
	wantFailure(t, desktopForFailure(t), "MESA_GL_VERSION_OVERRIDE=1.4", "Cause: ")
}

func TestADisplayThatCannotBeOpenedIsTold(t *testing.T) {
	wantFailure(t, desktopForFailure(t), "DISPLAY=not-a-display", "not-a-display")
}

func desktopForFailure(t *testing.T) *desktop.Desktop {
	t.Helper()
	needDesktop(t)
	d, err := desktop.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := d.Close(); err != nil {
			t.Error(err)
		}
	})
	return d
}

func awaitLine(t *testing.T, output func() string) string {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if line, _, complete := strings.Cut(output(), "\n"); complete {
			return line
		}
	}
	t.Fatalf("no whole line in %q", output())
	return ""
}

// wantFailure wants one line on standard error, the same words in a box, and the cause in the log.
// A script stands in for zenity, so that the box is the same on every machine.
func wantFailure(t *testing.T, d *desktop.Desktop, setting, cause string) {
	t.Helper()
	tools, data := t.TempDir(), t.TempDir()
	if err := os.WriteFile(filepath.Join(tools, "zenity"), []byte("#!/bin/sh\necho \"$@\" >\"$PATH/box\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	program, err := d.Launch(desktop.Command{Path: binary, Args: []string{"--data", data}, Env: []string{setting, "PATH=" + tools, "LANGUAGE=en", "LC_ALL=C"}})
	if err != nil {
		t.Fatal(err)
	}
	if exit, ok := errors.AsType[*exec.ExitError](program.Wait()); !ok || exit.ExitCode() != 1 {
		t.Errorf("want exit code 1, got %v", exit)
	}
	said := program.Stderr()
	if strings.Count(said, "\n") != 1 || !strings.HasPrefix(said, "rookery: The window cannot open") || !strings.Contains(said, data) {
		t.Errorf("standard error has %q", said)
	}
	for path, want := range map[string]string{filepath.Join(tools, "box"): strings.TrimPrefix(said, "rookery: "), filepath.Join(data, "rookery.log"): cause} {
		if content, err := os.ReadFile(path); !strings.Contains(string(content), want) {
			t.Errorf("%s lacks %q: it has %q (%v)", path, want, content, err)
		}
	}
}
