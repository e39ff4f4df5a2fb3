package ui

import (
	"log"

	"rookery/core/settings"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
)

// quit asks first if it would lose a game that could not be saved.
func (w *window) quit() {
	w.saveNames()
	if w.room.SaveError() != nil {
		w.play.Attempt(w.room.Sync())
	}
	if w.room.SaveError() == nil {
		w.app.Quit()
		return
	}
	controls.CloseDialog(w.frame.Canvas())
	controls.Confirm(w.frame, text.Get("quit.question"), text.Get("quit.warning"),
		text.Get("quit.anyway"), text.Get("action.cancel"), w.app.Quit)
}

// stopped runs however the program is left, signals included.
func (w *window) stopped() {
	w.saveNames()
	w.seat.Close()
	w.workshop.Close()
	w.speaker.Close()
	canvas := w.frame.Canvas().Size()
	size := settings.WindowSize{Width: canvas.Width, Height: canvas.Height}
	if !size.Plausible() {
		return
	}
	if err := w.settings.Update(func(s *settings.Settings) { s.Window = size }); err != nil {
		log.Print(err)
	}
}
