package train

import (
	"fyne.io/fyne/v2"
)

// TypedKey handles a key that no text field wanted.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	d := s.drill()
	if d == nil {
		s.overview.typedKey(event.Name)
		return
	}
	commands := s.Commands()
	if s.board.TakeKey(event.Name, commands.Back, commands.Forward) {
		return
	}
	switch key := event.Name; {
	case key == fyne.KeyEscape:
		s.escape(d)
	// Enter pressed once too often must not skip an exercise.
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && (d.over() || d.stage == refuted):
		s.proceed()
	}
}

// escape cancels the nearest thing: a move that is being made, a try, or the exercise.
func (s *Screen) escape(d *drill) {
	switch {
	case s.board.Promoting(), s.board.Entry.Text != "":
		s.do(s.board.Cancel)
	case d.stage == judging, d.stage == refuted:
		s.seek()
	default:
		s.back()
	}
}

// TypedRune implements screen.Screen.
func (s *Screen) TypedRune(r rune) {
	d := s.drill()
	if d == nil || d.over() {
		return
	}
	s.board.Type(r, func() bool {
		if d.stage != seeking {
			s.seek()
		}
		return true
	})
}
