package study

import (
	"rookery/core/board"
	"rookery/core/library"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/widget/explorer"
)

func (s *Screen) newExplorer() *explorer.Pane {
	return explorer.New(explorer.Config{
		Session: s.Session, Explore: s.Library.Explore,
		Open: func(game library.GameSummary, at board.Hash) { s.Router.Go(screen.StudyGame{Game: game.Ref, At: at}) },
		Play: func(move board.Move) { s.play(move.Request()) },
	})
}

// explore keeps the explorer on the board's position, but only while it can be seen.
func (p *panel) explore() {
	if p.parent.active && p.shows(explorerTab) {
		p.explorer.Follow(p.parent.Position())
	} else {
		p.explorer.Stop()
	}
}
