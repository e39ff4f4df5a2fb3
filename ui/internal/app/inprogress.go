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
