package ui

import (
	"log"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// quit asks first if it would lose a game or edits that could not be saved.
func (w *window) quit() {
	w.Flush()
	if w.Room.SaveError() != nil {
		w.Report(w.Room.Sync())
	}
	var warnings []string
	if w.Room.SaveError() != nil {
		warnings = append(warnings, text.Get("quit.warning"))
	}
	if w.StudyUnsaved() {
		warnings = append(warnings, text.Get("quit.study-warning"))
	}
	if len(warnings) == 0 {
		w.app.Quit()
		return
	}
	controls.CloseDialog(w.Window.Canvas())
	controls.Confirm(w.Window, text.Get("quit.question"), w.LossWarning(strings.Join(warnings, "\n")),
		text.Get("quit.anyway"), text.Get("action.cancel"), w.app.Quit)
}

// stopped runs however the program is left, signals included.
func (w *window) stopped() {
	w.Flush()
	w.Router.Close()
	canvas := w.Window.Canvas().Size()
	size := settings.WindowSize{Width: canvas.Width, Height: canvas.Height}
	if !size.Plausible() {
		return
	}
	if err := w.Settings.Update(func(s *settings.Settings) { s.Window = size }); err != nil {
		log.Print(err)
	}
}

// quitOnHangUp does for SIGHUP what Fyne does for SIGINT and SIGTERM.
// It listens until the process ends, so that a second one cannot cut the saving short.
func (w *window) quitOnHangUp() {
	if signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		return
	}
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	go func() {
		<-hangUp
		w.Tasks.Post(w.app.Quit)
	}()
}
