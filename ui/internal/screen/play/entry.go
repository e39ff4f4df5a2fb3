package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// moveEntry takes typed moves. It holds the focus only while one is being
// typed, because a blinking cursor would keep an idle window drawing.
type moveEntry struct {
	widget.Entry
	screen *Screen
}

func newMoveEntry(screen *Screen) *moveEntry {
	e := &moveEntry{screen: screen}
	e.PlaceHolder = text.Get("moves.type")
	e.OnSubmitted = e.submit
	e.ExtendBaseWidget(e)
	return e
}

func (e *moveEntry) CreateRenderer() fyne.WidgetRenderer {
	return controls.BrightFocus(e.Entry.CreateRenderer())
}

func (e *moveEntry) TypedKey(event *fyne.KeyEvent) {
	if e.Text == "" || event.Name == fyne.KeyEscape {
		e.screen.TypedKey(event)
		return
	}
	e.Entry.TypedKey(event)
}

func (e *moveEntry) submit(typed string) {
	s := e.screen
	e.drop()
	s.viewed = s.room.Record().Len()
	if s.room.ComputerToMove() {
		s.report(errComputersTurn)
		return
	}
	move, err := s.room.Record().Current().ParseTyped(typed)
	if err != nil {
		s.refuse(err)
		return
	}
	s.move(move.Request())
}

// drop forgets a half-typed move, which must never run into the next one.
func (e *moveEntry) drop() {
	if e.Text != "" {
		e.SetText("")
	}
	if e.screen.canvas.Focused() == e {
		e.screen.canvas.Unfocus()
	}
}
