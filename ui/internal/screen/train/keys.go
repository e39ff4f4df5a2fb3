package train

import (
	"fyne.io/fyne/v2"
)

// TypedKey implements screen.Screen.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	e := s.current()
	if e == nil {
		s.pages.typedKey(event.Name)
		return
	}
	commands := s.Commands()
	if s.board.TakeKey(event.Name, commands.Back, commands.Forward) {
		return
	}
	switch key := event.Name; {
	case key == fyne.KeyEscape:
		s.escape(e)
	// Enter pressed once too often must not skip an exercise, or end a streak.
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && (e.over() || e.stage == refuted) && s.practice.streak == nil:
		s.proceed()
	}
}

// escape cancels the nearest thing: a move that is being made, a try, or the exercise.
func (s *Screen) escape(e *exercise) {
	switch {
	case s.board.Promoting(), s.board.Entry.Text != "":
		s.do(s.board.Cancel)
	case (e.stage == judging || e.stage == refuted) && s.practice.streak == nil:
		s.resetExercise()
	default:
		s.back()
	}
}

// TypedRune implements screen.Screen.
func (s *Screen) TypedRune(r rune) {
	e := s.current()
	if !s.takesMoves(e) {
		return
	}
	s.board.Type(r, func() bool {
		if e.stage != solving || e.depth() != 0 {
			s.resetExercise()
		}
		return true
	})
}
