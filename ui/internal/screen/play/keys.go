package play

import (
	"unicode"

	"fyne.io/fyne/v2"

	"rookery/core/board"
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
	s.panel.entry.drop()
	s.canvas.Focus(s.panel.entry)
	s.panel.entry.TypedRune(r)
}

func (s *Screen) escape() {
	s.panel.entry.drop()
	s.canvas.Unfocus()
	s.board.Cancel()
	s.choosing, s.premove = false, nil
	s.report(nil)
}

func (s *Screen) enter() {
	switch {
	case s.board.Promoting():
		s.board.Promote(board.Queen)
	case s.asking != noQuestion:
		s.ask(s.asking)
	case s.choosing || !s.room.Record().Exists():
		s.start()
	default:
		s.Commands().Continue.Run()
	}
}
