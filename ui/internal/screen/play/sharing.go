package play

import (
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/library"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func (s *Screen) study() {
	s.Router.Go(screen.StudyGame{Game: library.RoomRef(s.Room.Game().ID), At: s.Position().Hash()})
}

// review keeps the board turned as it is here.
func (s *Screen) review() {
	s.Router.Go(screen.StudyGame{Game: library.RoomRef(s.Room.Game().ID), Bottom: new(s.board.Bottom()), Review: true})
}

func (s *Screen) copyPGN() {
	var pgn strings.Builder
	err := s.Library.ExportRoom(&pgn, s.Room.Game()) // It writes the moves even if the notes cannot be read.
	s.copy(pgn.String(), "study.copied-pgn")
	s.Complain(err)
}

func (s *Screen) copy(content string, done text.Key) {
	fyne.CurrentApp().Clipboard().SetContent(content)
	s.Tell(text.Get(done))
}
