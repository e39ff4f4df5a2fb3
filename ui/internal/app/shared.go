package app

import (
	"rookery/core/remote"
	"rookery/core/settings"
)

// In a shared room each of these steps is an offer, or accepts the other player's.

// Undo takes back the player's last move.
func (s *Session) Undo() error {
	if s.sharing() {
		return s.Remote.Propose(remote.Takeback)
	}
	return s.Room.Undo()
}

// TogglePause stops the clock or lets it go on.
func (s *Session) TogglePause() error {
	switch {
	case !s.sharing():
		return s.Room.SetPaused(!s.Room.Paused())
	case s.Room.Paused():
		return s.Remote.Propose(remote.Resume)
	default:
		return s.Remote.Propose(remote.Pause)
	}
}

// OfferDraw calls agreed with the room's answer if the draw is taken here. An answer from another computer comes as RemoteMoved.
func (s *Session) OfferDraw(agreed func(refusal error)) {
	if !s.sharing() {
		s.Computer.Draw.Offer(agreed)
	} else if err := s.Remote.Propose(remote.Draw); err != nil || !s.Room.Running() {
		agreed(err)
	}
}

func (s *Session) sharing() bool { return s.Room.Running() && s.Room.Players().IsShared() }

func (s *Session) remoteMoved() {
	s.RemoteMoved.Publish()
	s.Computer.PlayPremove()
}

// Name returns what a friend at another computer sees the player as.
func (s *Session) Name() string { return s.Settings.Current().Name }

// SetName keeps that name for new rooms.
func (s *Session) SetName(name string) error {
	return s.Settings.Update(func(chosen *settings.Settings) { chosen.Name = name })
}
