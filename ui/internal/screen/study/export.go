package study

import (
	"io"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/settings"
	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// exported returns the game as it is now, a comment being typed and the review so far included.
func (s *Screen) exported() export.Game {
	tree, found := s.cursor.study.Tree().Clone(), s.review.model.Review
	return func(to io.Writer, content settings.ExportContent) error {
		return pgn.WriteTree(to, library.ForReaders(tree, found, content, text.MoveComment))
	}
}

func (s *Screen) export() { s.Export.AskGame(export.NameOf(s.Headline()), s.exported()) }

func (s *Screen) copyPGN() {
	s.Export.Copy(s.exported(), func(message controls.Message) { s.do(func() { s.feedback = message }) })
}
