// Package desktop runs programs on a private X display and works them with a
// real pointer and keyboard. It needs Xvfb, openbox and xdotool.
//
// A Desktop and what it returns are for one goroutine at a time.
package desktop

import (
	"context"
	_ "embed" // for the window manager's configuration
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

//go:embed openbox.xml
var openboxConfig []byte

const screenGeometry = "1920x1200x24"

// Desktop is a virtual screen with a window manager and an empty home folder.
type Desktop struct {
	folder   string
	display  string
	programs []*Program
}

// Available returns nil if Start can work here, or else what is missing.
func Available() error {
	if runtime.GOOS != "linux" {
		return errors.New("the virtual display needs Linux")
	}
	for _, tool := range []string{"Xvfb", "openbox", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			return fmt.Errorf("%w (scripts/deps.sh test installs it)", err)
		}
	}
	return nil
}

// Start brings up a desktop. The caller must Close it.
func Start() (*Desktop, error) {
	if err := Available(); err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "rookery-desktop-")
	if err != nil {
		return nil, err
	}
	d := &Desktop{folder: folder}
	if err := d.startServer(); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	if err := d.startWindowManager(); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

// Close ends the processes that this desktop started and removes its files.
func (d *Desktop) Close() error {
	var failures []error
	for _, program := range slices.Backward(d.programs) {
		failures = append(failures, program.endWith(syscall.SIGTERM))
	}
	return errors.Join(append(failures, os.RemoveAll(d.folder))...)
}

func (d *Desktop) startServer() error {
	// Xvfb picks a free display, and prints its number once it takes clients.
	server, err := d.Launch(Command{Path: "Xvfb", Args: []string{
		"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-br",
		"-screen", "0", screenGeometry, "-dpi", "96", "-fbdir", d.folder,
	}})
	if err != nil {
		return err
	}
	return server.await("a display number", func() (bool, error) {
		number, _, complete := strings.Cut(server.Stdout(), "\n")
		d.display = ":" + number
		return complete, nil
	})
}

func (d *Desktop) startWindowManager() error {
	config := filepath.Join(d.folder, "openbox.xml")
	if err := os.WriteFile(config, openboxConfig, 0o600); err != nil {
		return err
	}
	manager, err := d.Launch(Command{Path: "openbox", Args: []string{
		"--sm-disable", "--config-file", config, "--startup", "echo managing",
	}})
	if err != nil {
		return err
	}
	return manager.await("the window manager", func() (bool, error) {
		return strings.Contains(manager.Stdout(), "managing"), nil
	})
}

// environment keeps programs off the user's own screen, speakers, settings and
// games, and in English whatever the user's language.
func (d *Desktop) environment() []string {
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return slices.ContainsFunc([]string{"XDG_", "WAYLAND_", "FYNE_", "ROOKERY_"}, func(prefix string) bool {
			return strings.HasPrefix(entry, prefix)
		})
	})
	return append(inherited, "DISPLAY="+d.display, "HOME="+d.folder,
		"ALSA_CONFIG_PATH="+os.DevNull, "LANGUAGE=en_US", "LC_ALL=en_US.UTF-8")
}

func (d *Desktop) xdotool(args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, "xdotool", args...)
	// Text beyond ASCII can only be typed in a UTF-8 locale.
	cmd.Env = append(d.environment(), "LC_ALL=C.UTF-8")
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("xdotool %s: %w: %s", strings.Join(args, " "), err, stderr.String())
	}
	return strings.TrimSuffix(string(output), "\n"), nil
}
