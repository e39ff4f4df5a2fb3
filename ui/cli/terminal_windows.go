package cli

import (
	"io"
	"os"
	"strings"

	"golang.org/x/sys/windows"

	"rookery/ui/internal/platform/alert"
)

const parentProcess = ^uint32(0) // ATTACH_PARENT_PROCESS

var attachConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")

// joinTerminal connects the standard streams to the terminal that started the
// program, and returns where errors should go. The packaged program is
// built to open no console window, so Windows gives it only what was redirected.
func joinTerminal() (stderr io.Writer) {
	// Attaching can reuse the number of a handle that is not open, so look first.
	inOpen, outOpen, errOpen := isOpen(os.Stdin), isOpen(os.Stdout), isOpen(os.Stderr)
	attached, _, _ := attachConsole.Call(uintptr(parentProcess))
	if attached == 0 {
		if !outOpen && !errOpen {
			return alertWriter{}
		}
		return os.Stderr
	}
	os.Stdin = reconnect(os.Stdin, inOpen, windows.STD_INPUT_HANDLE, "CONIN$")
	os.Stdout = reconnect(os.Stdout, outOpen, windows.STD_OUTPUT_HANDLE, "CONOUT$")
	os.Stderr = reconnect(os.Stderr, errOpen, windows.STD_ERROR_HANDLE, "CONOUT$")
	return os.Stderr
}

func isOpen(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// replaced keeps the collector from closing handles that the console may now own.
var replaced []*os.File

// reconnect leaves a redirected stream as it is. An inherited console is opened
// again: Go converts to UTF-16 only for a file that was a console when it was made.
func reconnect(stream *os.File, open bool, slot uint32, device string) *os.File {
	var mode uint32
	if !open || windows.GetConsoleMode(windows.Handle(stream.Fd()), &mode) == nil {
		if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
			replaced, stream = append(replaced, stream), console
		}
	}
	_ = windows.SetStdHandle(slot, windows.Handle(stream.Fd())) // Only the trace of a panic goes by this.
	return stream
}

// alertWriter is for a start from Explorer, where no stream leads anywhere.
type alertWriter struct{}

func (alertWriter) Write(line []byte) (int, error) {
	alert.Post(alert.Message{Title: "Rookery", Text: strings.TrimSpace(string(line))})
	return len(line), nil
}
