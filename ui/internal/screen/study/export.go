package study

import (
	"rookery/core/pgn"
	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/text"
)

// pgn returns the game with all its variations and notes, a comment being typed and the review included.
func (s *Screen) pgn() string {
	tree := s.cursor.study.Tree()
	if found := s.review.model.Review; found != nil {
		tree = found.Annotate(tree, text.MoveComment)
	}
	return string(pgn.AppendTree(nil, tree))
}

func (s *Screen) export() { s.Export.Ask(export.NameOf(s.Headline()), export.Text(s.pgn())) }

func (s *Screen) copyPGN() { s.copy(s.pgn(), "study.copied-pgn") }
