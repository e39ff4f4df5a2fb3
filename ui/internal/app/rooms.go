package app

import (
	"rookery/core/record"
	"rookery/core/remote"
	"rookery/core/store"
)

// OpenRoom opens a listed game. Its clock stays paused until the player goes on.
func (s *Session) OpenRoom(id store.ID) error {
	err := s.Room.Open(id)
	if err == nil {
		s.pausedHidden = ""
		s.Remote.Connect()
	}
	return err
}

// Rematch starts a game like another, or offers one in a shared room that nobody has left.
// An opponent that was matched to the player is matched again.
func (s *Session) Rematch(of store.Game) error {
	if of.ID == s.Room.Game().ID && s.Remote.Status().Phase != remote.Idle {
		return s.Remote.Propose(remote.Rematch)
	}
	if _, side := of.Players.Opponent(); s.Matched(of) {
		of.Players[side] = record.AtRating(s.OwnRating().Match())
	}
	return s.Room.Rematch(of)
}
