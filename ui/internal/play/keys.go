package play

import (
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/ui/internal/text"
)

// TypedKey handles a key that no text field wanted.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	commands := s.Commands()
	switch event.Name {
	case fyne.KeyLeft:
		commands.Back.Run()
	case fyne.KeyRight:
		commands.Forward.Run()
	case fyne.KeyUp, fyne.KeyHome:
		commands.First.Run()
	case fyne.KeyDown, fyne.KeyEnd:
		commands.Last.Run()
	case fyne.KeyEscape:
		s.escape()
	case fyne.KeyReturn, fyne.KeyEnter:
		s.enter()
	default:
	}
}

// TypedRune starts a typed move, or chooses what a pawn becomes.
func (s *Screen) TypedRune(r rune) {
	if s.board.Promoting() {
		if kind, ok := board.ParsePromotion(string(r)); ok {
			s.board.Promote(kind)
		}
		return
	}
	if !s.room.Running() || unicode.IsSpace(r) {
		return
	}
	if s.choosing {
		s.toggleOptions()
	}
	s.canvas.Focus(s.panel.entry)
	s.panel.entry.TypedRune(r)
}

func (s *Screen) escape() {
	s.canvas.Unfocus()
	s.board.Cancel()
	s.choosing = false
	s.report(nil)
}

func (s *Screen) enter() {
	switch {
	case s.board.Promoting():
		s.board.Promote(board.Queen)
	case s.asking != noQuestion:
		s.ask(s.asking)
	case s.room.Stopped():
		s.Commands().Continue.Run()
	case !s.room.Record().Exists():
		s.start()
	}
}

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

func (e *moveEntry) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		e.SetText("")
	}
	if e.Text == "" {
		e.screen.TypedKey(event)
		return
	}
	e.Entry.TypedKey(event)
}

func (e *moveEntry) submit(typed string) {
	s := e.screen
	e.SetText("")
	s.canvas.Unfocus()
	s.viewed = s.room.Record().Len()
	move, err := s.room.Record().Current().ParseTyped(typed)
	if err != nil {
		s.report(err)
		return
	}
	s.move(move.Request())
}
