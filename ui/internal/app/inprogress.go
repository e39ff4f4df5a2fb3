package app

import (
	"rookery/core/store"
)

// InProgress returns the game that is being played, or an empty ID. No engine may help with that one.
func (s *Session) InProgress() store.ID {
	if !s.Room.Running() {
		return ""
	}
	return s.Room.Game().ID
}

// SharedInProgress is InProgress for a game with another computer. Nobody may play on from that one against an engine.
func (s *Session) SharedInProgress() store.ID {
	if !s.sharing() {
		return ""
	}
	return s.Room.Game().ID
}
