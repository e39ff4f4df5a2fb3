package study

import (
	"unicode"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// TypedKey handles a key that no text field wanted.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	commands := s.Commands()
	switch event.Name {
	case fyne.KeyLeft:
		commands.Back.Run()
	case fyne.KeyRight:
		commands.Forward.Run()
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
			s.cursor.goHome()
		})
		s.config.Window.Canvas().Unfocus()
	case fyne.KeyReturn, fyne.KeyEnter:
		s.board.Promote(board.Queen)
	default:
	}
}

// shortcut returns the command of a letter. No move starts with one of these.
func (s *Screen) shortcut(r rune) (controls.Command, bool) {
	commands := s.Commands()
	command, found := map[rune]controls.Command{'l': commands.Engine, 'm': commands.NextMistake}[unicode.ToLower(r)]
	return command, found
}

// TypedRune starts a typed move, chooses what a pawn becomes, or is a shortcut.
func (s *Screen) TypedRune(r rune) {
	switch command, isShortcut := s.shortcut(r); {
	case isShortcut:
		command.Run()
	case s.board.Promoting():
		if kind, ok := board.ParsePromotion(string(r)); ok {
			s.board.Promote(kind)
		}
	case !unicode.IsSpace(r):
		s.finishTyping()
		s.config.Window.Canvas().Focus(s.panel.entry)
		s.panel.entry.TypedRune(r)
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

func (e *moveEntry) TypedRune(r rune) {
	if command, isShortcut := e.screen.shortcut(r); isShortcut && e.Text == "" {
		command.Run()
		return
	}
	e.Field.TypedRune(r)
}

func (e *moveEntry) TypedKey(event *fyne.KeyEvent) {
	// Delete, pressed once too often, must not go on to delete a line.
	if e.Text == "" && event.Name != fyne.KeyDelete || event.Name == fyne.KeyEscape {
		e.screen.TypedKey(event)
		return
	}
	e.Entry.TypedKey(event)
}
