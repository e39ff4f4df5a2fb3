// Package e2e_test plays the built program in a real window, and knows only
// what a player does: the title and the pixels.
package e2e_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"rookery/scripts/desktop"
)

var binary string

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) (err error) {
	folder, err := os.MkdirTemp("", "rookery-e2e-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()

	if desktop.Available() == nil {
		binary = filepath.Join(folder, "rookery")
		// Any flag would compile the OpenGL bindings again.
		if output, err := exec.Command("go", "build", "-o", binary, "rookery").CombinedOutput(); err != nil {
			return fmt.Errorf("building the program: %w\n%s", err, output)
		}
	}
	m.Run() // The test binary exits with its result once TestMain returns.
	return nil
}

func needDesktop(t *testing.T) {
	t.Helper()
	switch err := desktop.Available(); {
	case err == nil:
	case os.Getenv("CI") == "true" && runtime.GOOS == "linux":
		t.Fatal(err)
	default:
		t.Skip(err)
	}
}
