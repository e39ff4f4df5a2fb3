package ui

import (
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/remote"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
)

func (s *stress) withFriend() bool {
	return s.Remote.Status().Phase == remote.Connected && s.friend.Remote.Status().Phase == remote.Connected
}

func (s *stress) playFriend(hosting bool) bool {
	if hosting {
		if !s.start(oneOf(s, board.AllRules()), settings.Opponent{Remote: true, Strength: 1}, s.chance(2)) {
			return false
		}
		invitation, _ := s.Remote.Invitation()
		s.friend.Remote.Join(invitation, func(err error) { apptest.Must(s.t, err) })
	} else {
		s.closeDialogs()
		invitation := s.friend.Host(oneOf(s, []clock.Control{{}, clock.Even(clock.Presets()[0])}))
		s.window.Router.Go(screen.JoinInvited{Invitation: invitation.String()})
		s.press("join.join")
	}
	s.await("the friend", func() bool {
		return s.withFriend() && s.Room.Link().Share == s.friend.Room.Link().Share && s.Room.Link().Round == 0
	})
	return s.at(screen.Play)
}

// letFriendAct does not wait for the outcome, so that it crosses with whatever the player does next.
func (s *stress) letFriendAct() bool {
	friend := s.friend
	if !s.Room.Players().IsShared() || s.Room.Link().Share != friend.Room.Link().Share {
		return s.playFriend(s.chance(2))
	}
	s.gesture("the friend acts", func() {
		offer, asked := friend.Remote.Asked()
		var refusal error
		switch {
		case asked && s.chance(4):
			friend.Remote.Decline()
		case asked:
			refusal = friend.Remote.Propose(offer.Kind)
		case !friend.Remote.Status().Active():
			friend.Remote.Connect()
		case s.chance(12):
			friend.Remote.Disconnect()
		case friend.Room.Running() && s.chance(15):
			refusal = friend.Room.Resign(friend.Room.PersonSide())
		case friend.Room.Running() && !friend.Room.OpponentToMove() && !s.chance(4):
			refusal = friend.Room.Move(oneOf(s, friend.Room.Record().Current().AppendMoves(nil)).Request())
		default:
			_ = friend.Remote.Propose(oneOf(s, []remote.OfferKind{remote.Draw, remote.Takeback, remote.Pause, remote.Resume, remote.Rematch})) // Most do not fit.
		}
		apptest.Must(s.t, refusal)
	})
	if s.chance(2) {
		s.await("the same game on both", func() bool {
			return !s.withFriend() || s.Room.Record().SameMoves(friend.Room.Record()) && s.Room.Record().Outcome() == friend.Room.Record().Outcome()
		})
	}
	return true
}

// checkFriend holds that two honest copies never differ, and never hang up on each other.
func (s *stress) checkFriend() {
	for _, status := range []remote.Status{s.Remote.Status(), s.friend.Remote.Status()} {
		if status.Phase == remote.Differs || status.Err != nil {
			s.t.Fatalf("%+v, with\n%+v\nand\n%+v", status, s.Room.Game(), s.friend.Room.Game())
		}
	}
}
