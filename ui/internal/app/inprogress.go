package app

import (
	"rookery/core/board"
	"rookery/core/store"
)

// InProgress returns the game that is being played, or an empty ID. No engine may help with that one.
func (s *Session) InProgress() store.ID {
	if !s.Room.Running() {
		return ""
	}
	return s.Room.Game().ID
}

// InProgressAt reports whether the game that is being played has its pieces where a position has them,
// whoever is to move. The usual starting position belongs to no one game.
func (s *Session) InProgressAt(position *board.Position) bool {
	usual, placement := board.Start(board.Standard), position.Placement()
	return s.Room.Running() && placement == s.Room.Record().Current().Placement() && placement != usual.Placement()
}
