package study

import (
	"unicode"

	"fyne.io/fyne/v2"

	"rookery/ui/internal/widget/controls"
)

// TypedKey handles a key that no text field wanted.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	commands := s.commands()
	if s.board.TakeKey(event.Name, commands.Back, commands.Forward) {
		return
	}
	switch event.Name {
	case fyne.KeyHome:
		commands.First.Run()
	case fyne.KeyEnd:
		commands.Last.Run()
	case fyne.KeyUp:
		s.goTo(s.cursor.alternative(-1))
	case fyne.KeyDown:
		s.goTo(s.cursor.alternative(+1))
	case fyne.KeyDelete:
		commands.Delete.Run()
	case fyne.KeyEscape:
		s.do(func() {
			s.board.Cancel()
			s.cursor.endPreview()
			s.cursor.correction = correction{}
		})
		s.Window.Canvas().Unfocus()
	default:
	}
}

// runShortcut runs a letter's command, if it has one. No move starts with one of these.
func (s *Screen) runShortcut(r rune) bool {
	commands := s.Commands()
	command, found := map[rune]controls.Command{'l': commands.Engine, 'm': commands.NextMistake}[unicode.ToLower(r)]
	command.Run()
	return found
}

// TypedRune implements screen.Screen.
func (s *Screen) TypedRune(r rune) {
	if !s.runShortcut(r) {
		s.board.Type(r, func() bool {
			s.finishTyping()
			return true
		})
	}
}
