package train

import (
	"unicode"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// TypedKey handles a key that no text field wanted.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	d := s.drill()
	if d == nil {
		s.overview.typedKey(event.Name)
		return
	}
	switch event.Name {
	case fyne.KeyLeft:
		s.step(-1)
	case fyne.KeyRight:
		s.step(+1)
	case fyne.KeyEscape:
		s.escape(d)
	case fyne.KeyReturn, fyne.KeyEnter:
		// Enter pressed once too often must not skip an exercise.
		if s.table.board.Promoting() {
			s.table.board.Promote(board.Queen)
		} else if d.over() || d.stage == refuted {
			s.proceed()
		}
	default:
	}
}

// escape cancels the nearest thing: a move that is being made, a try, or the exercise.
func (s *Screen) escape(d *drill) {
	switch {
	case s.table.board.Promoting(), s.table.panel.entry.Text != "":
		s.do(s.table.board.Cancel)
	case d.stage == judging, d.stage == refuted:
		s.seek()
	default:
		s.back()
	}
}

// TypedRune starts a typed move, or chooses what a pawn becomes.
func (s *Screen) TypedRune(r rune) {
	switch d := s.drill(); {
	case d == nil || d.over() || unicode.IsSpace(r):
	case s.table.board.Promoting():
		if kind, ok := board.ParsePromotion(string(r)); ok {
			s.table.board.Promote(kind)
		}
	default:
		if d.stage != seeking {
			s.seek()
		}
		s.config.Canvas.Focus(s.table.panel.entry)
		s.table.panel.entry.TypedRune(r)
	}
}

// moveEntry takes typed moves. While it is empty its keys are the screen's.
type moveEntry struct {
	controls.Field
	screen *Screen
}

func newMoveEntry(screen *Screen) *moveEntry {
	e := &moveEntry{screen: screen}
	e.PlaceHolder, e.OnSubmitted = text.Get("moves.type"), screen.playTyped
	e.ExtendBaseWidget(e)
	return e
}

func (e *moveEntry) TypedKey(event *fyne.KeyEvent) {
	if e.Text == "" || event.Name == fyne.KeyEscape {
		e.screen.TypedKey(event)
		return
	}
	e.Entry.TypedKey(event)
}

func (e *moveEntry) drop() {
	e.Fill("")
	if e.screen.config.Canvas.Focused() == e {
		e.screen.unfocus()
	}
}
