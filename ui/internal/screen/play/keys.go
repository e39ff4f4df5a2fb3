package play

import (
	"fyne.io/fyne/v2"
)

// TypedKey implements screen.Screen.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	commands := s.Commands()
	if s.board.TakeKey(event.Name, commands.Back, commands.Forward) {
		return
	}
	switch event.Name {
	case fyne.KeyUp, fyne.KeyHome:
		commands.First.Run()
	case fyne.KeyDown, fyne.KeyEnd:
		commands.Last.Run()
	case fyne.KeyEscape:
		s.pressEscape()
	case fyne.KeyReturn, fyne.KeyEnter:
		s.pressEnter()
	default:
	}
}

// TypedRune implements screen.Screen.
func (s *Screen) TypedRune(r rune) {
	s.board.Type(r, func() bool {
		if s.Room.Running() && s.optionsOpen {
			s.toggleOptions()
		}
		return s.playing()
	})
}

func (s *Screen) pressEscape() {
	s.board.Entry.Clear()
	s.Window.Canvas().Unfocus()
	s.board.Cancel()
	s.Computer.SetPremove(nil)
	s.optionsOpen = false
	s.showRefusal(nil)
}

func (s *Screen) pressEnter() {
	switch {
	case s.pending != noConfirmation:
		s.confirm(s.pending)
	case s.optionsOpen || !s.Room.Record().Exists():
		s.start()
	default:
		s.Commands().Continue.Run()
	}
}
