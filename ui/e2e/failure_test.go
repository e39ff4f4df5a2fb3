package e2e_test

import (
	"errors"
	"image"
	"os/exec"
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
	display := "DISPLAY=:" + awaitLine(t, server.Stdout)
	program := launchToFail(t, d, display)
	awaitLine(t, program.Stderr) // The line must not wait for the box.

	// With no window manager, keys go to the window under the pointer.
	reader, err := d.Launch(desktop.Command{Path: "xdotool", Env: []string{display}, Args: []string{
		"search", "--sync", "--onlyvisible", "--name", "^Rookery$", "mousemove", "--window", "%1", "9", "9", "key", "--window", "0", "Return",
	}})
	if err != nil {
		t.Fatal(err)
	}
	if err := reader.Wait(); err != nil {
		t.Fatal(err)
	}
	wantOneLineFailure(t, program, "OpenGL 2.1", "graphics driver", "GLX")
}

func TestWithAnOldOpenGLABoxSaysWhy(t *testing.T) {
	program := launchToFail(t, desktopForFailure(t), "MESA_GL_VERSION_OVERRIDE=1.4")
	box, err := program.WaitForWindow("Rookery")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := box.Screenshot()
	if err != nil {
		t.Fatal(err)
	}
	if lines := linesOfInk(picture); lines < 6 {
		t.Errorf("the box shows %d lines", lines)
	}
	if err := box.Click(picture.Bounds().Size().Sub(image.Pt(60, 40))); err != nil {
		t.Fatal(err)
	}
	wantOneLineFailure(t, program, "OpenGL 2.1", "graphics driver")
}

func TestADisplayThatCannotBeOpenedGivesOneLine(t *testing.T) {
	program := launchToFail(t, desktopForFailure(t), "DISPLAY=not-a-display")
	wantOneLineFailure(t, program, "display cannot be reached", "not-a-display")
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

// launchToFail hides zenity and its like, so that the box is the same on every machine.
func launchToFail(t *testing.T, d *desktop.Desktop, fault string) *desktop.Program {
	t.Helper()
	program, err := d.Launch(desktop.Command{Path: binary, Env: []string{fault, "PATH=", "LANGUAGE=en", "LC_ALL=C"}})
	if err != nil {
		t.Fatal(err)
	}
	return program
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

func wantOneLineFailure(t *testing.T, program *desktop.Program, parts ...string) {
	t.Helper()
	err := program.Wait()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
		t.Errorf("want exit code 1, got %v", err)
	}
	said := program.Stderr()
	if strings.Count(said, "\n") != 1 {
		t.Errorf("want one line, got %q", said)
	}
	for _, part := range append(parts, "rookery: The window cannot open", "rookery console") {
		if !strings.Contains(said, part) {
			t.Errorf("%q is missing from %q", part, said)
		}
	}
}

// linesOfInk counts the bands of rows that hold something dark.
func linesOfInk(picture image.Image) (lines int) {
	area, above := picture.Bounds(), false
	for y := area.Min.Y; y < area.Max.Y; y++ {
		inked := false
		for x := area.Min.X; x < area.Max.X && !inked; x++ {
			red, _, _, _ := picture.At(x, y).RGBA()
			inked = red < 0x4000
		}
		if inked && !above {
			lines++
		}
		above = inked
	}
	return lines
}
