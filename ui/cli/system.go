package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/adrg/xdg"
	"golang.org/x/term"

	"rookery/core/clock"
	"rookery/core/recovery"
)

// system is the process's environment, gathered so that tests can supply their own.
type system struct {
	arguments      []string
	stdin          io.Reader
	stdout, stderr io.Writer
	onTerminal     bool
	// errorsOnTerminal says that standard error can show progress.
	errorsOnTerminal bool
	goos             string
	dataHome         string
	spareFolders     []string
	getenv           func(name string) string
	now              clock.Source
}

func currentSystem() system {
	stderr := joinTerminal() // first, since it may replace the standard streams
	return system{
		arguments: os.Args[1:],
		stdin:     os.Stdin, stdout: os.Stdout, stderr: stderr,
		// With either end redirected, a prompt would push a script's lines off the margin.
		onTerminal:       term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())),
		errorsOnTerminal: term.IsTerminal(int(os.Stderr.Fd())),
		goos:             runtime.GOOS,
		dataHome:         xdg.DataHome,
		spareFolders:     recovery.SpareFolders(),
		getenv:           os.Getenv,
		now:              clock.System(),
	}
}

// reportBrokenPipes makes a closed pipe a failed write like any other, where
// the signal would end the process without a word.
func reportBrokenPipes() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

// signalContext ends at the first signal to stop. A second one kills as
// usual, in case shutdown hangs.
func signalContext() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// Worded marks an error from OpenWindow as already put into words, to be printed as it is.
func Worded(err error) error { return wordedFailure(err.Error()) }

// warn drops a failed write, because there is nowhere left to report it.
func (s system) warn(line string) { _, _ = fmt.Fprintln(s.stderr, "rookery:", line) }

func (s system) isUnixDesktop() bool { return s.goos != "windows" && s.goos != "darwin" }

func (s system) hasDisplay() bool {
	return !s.isUnixDesktop() || s.getenv("DISPLAY") != "" || s.getenv("WAYLAND_DISPLAY") != ""
}

func (s system) dataFolder(given options) string {
	switch fromEnvironment := s.getenv("ROOKERY_DATA"); {
	case given.has(dataFlag):
		return given.flags[dataFlag]
	case fromEnvironment != "":
		return fromEnvironment
	case s.isUnixDesktop():
		return filepath.Join(s.dataHome, "rookery")
	default:
		return filepath.Join(s.dataHome, "Rookery")
	}
}
