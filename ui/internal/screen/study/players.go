package study

import (
	"strings"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/controls"
)

// drawPlayer shows a side's name and rating, and the time that it had left.
func (s *Screen) drawPlayer(side board.Color) {
	const longestFigure = 12 // Rating and time are never cut to fit.
	tree, at := s.cursor.tree(), s.cursor.at
	if s.Position().Turn() == side {
		at = tree.Parent(at)
	}
	s.times[side].Set(text.Shorten(timeLeft(tree, at), longestFigure))
	controls.SetVisible(s.clocks[side], s.times[side].String() != "")
	s.board.Strips[side].Set(boardpane.Player{
		Name:   strings.TrimSpace(tagValue(tree.Tags, sideTags[side]+"Title") + " " + playerName(s.cursor.study, side)),
		Rating: text.Shorten(tagValue(tree.Tags, sideTags[side]+"Elo"), longestFigure),
	})
}

// ownSides returns the colours that the player had in the game.
func (s *Screen) ownSides() []board.Color {
	return s.Me().Sides(new(s.cursor.study.Summary()))
}

// timeLeft finds the last %clk among a move and the same side's moves before it.
func timeLeft(tree *record.Tree, move record.NodeID) string {
	for ; move != record.Root; move = tree.Parent(tree.Parent(move)) {
		if left, noted := tree.Notes(move).After.Clock(); noted {
			return text.Duration(left)
		}
	}
	return ""
}
