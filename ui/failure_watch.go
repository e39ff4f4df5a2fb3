package ui

import (
	"errors"
	"fmt"
	"io"
	"log"
	"runtime/debug"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	fynedriver "fyne.io/fyne/v2/driver"
)

// showWatched builds a window and shows it. Fyne returns no error when that
// fails, and does one of these instead:
//
//   - no display: GLFW logs the cause, and panics at its next call;
//   - no OpenGL context: it logs the cause, and would run for ever with no window;
//   - an OpenGL function missing: it logs the cause, and would call a null pointer in C;
//   - no pixel format, or a shader refused: it panics.
func showWatched(build func() fyne.Window) (failure error) {
	watch := &logWatch{next: log.Writer()}
	log.SetOutput(watch)
	defer log.SetOutput(watch.next)
	defer func() {
		// Any other panic is a bug, and goes on to the crash log.
		if inGraphicsStartUp(string(debug.Stack())) {
			reason := fmt.Sprint(recover())
			log.Print(reason)
			reason, _, _ = strings.Cut(reason, ">>> SHADER SOURCE")
			failure = errors.New(watch.causeOr(strings.TrimSpace(reason)))
		}
	}()

	frame := build()
	frame.Show()
	if !hasNativeWindow(frame) {
		return errors.New(watch.causeOr("window creation error"))
	}
	return nil
}

func inGraphicsStartUp(stack string) bool {
	return strings.Contains(stack, "github.com/go-gl/glfw/") || strings.Contains(stack, "/painter/gl.(*painter).Init(")
}

func hasNativeWindow(frame fyne.Window) bool {
	exists := true
	if native, ok := frame.(fynedriver.NativeWindow); ok {
		native.RunNative(func(context any) {
			switch context {
			case fynedriver.X11WindowContext{}, fynedriver.WaylandWindowContext{},
				fynedriver.WindowsWindowContext{}, fynedriver.MacWindowContext{}:
				exists = false
			}
		})
	}
	return exists
}

// logWatch passes the log on, and picks out why the graphics did not start.
type logWatch struct {
	next io.Writer

	mutex           sync.Mutex
	previous, cause string
}

func (w *logWatch) Write(entry []byte) (int, error) {
	n, err := w.next.Write(entry)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	heading := w.previous
	w.previous = strings.TrimSpace(string(entry))
	if _, cause, found := strings.Cut(w.previous, "PlatformError: "); found {
		w.cause = cause
	}
	switch _, cause, found := strings.Cut(w.previous, "  Cause: "); {
	case !found:
	case strings.HasSuffix(heading, "failed to initialise OpenGL"):
		w.cause = "OpenGL lacks " + cause
		panic(w.cause) // The only way to stop Fyne before it draws; a fault in C cannot be recovered.
	case strings.HasSuffix(heading, "failed to initialise GLFW"), strings.HasSuffix(heading, "window creation error"):
		w.cause = cause
	}
	return n, err
}

func (w *logWatch) causeOr(fallback string) string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.cause == "" {
		return fallback
	}
	return w.cause
}
