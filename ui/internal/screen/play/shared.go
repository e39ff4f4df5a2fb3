package play

import (
	"fyne.io/fyne/v2"

	"rookery/core/remote"
	"rookery/core/store"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// remoteChanged puts away what would hide a question from the other player, or has been outdated by their return.
func (s *Screen) remoteChanged() {
	s.refusal = nil
	if _, asked := s.Remote.Asked(); asked {
		s.optionsOpen = false
	}
	s.draw()
}

// awaitsAnswer reports whether the panel has a question that comes before anything else there: a rematch, or copies that differ.
func (s *Screen) awaitsAnswer() bool {
	offer, asked := s.Remote.Asked()
	return asked && offer.Kind == remote.Rematch || s.Remote.Status().Phase == remote.Differs
}

// friendWaits reports whether the other player is still connected, so that Rematch and not Start is the way on.
func (s *Screen) friendWaits() bool {
	return s.Remote.Status().Phase == remote.Connected && !s.Room.Players().IsWatched()
}

// otherName names the player at the other end of the connection.
func (s *Screen) otherName() string {
	game := s.Room.Game()
	if game.Players.IsWatched() {
		return text.Get("remote.host")
	}
	return text.Player(game.Names, game.Players, s.Room.PersonSide().Other())
}

// sharedMessage says what a shared room is waiting for.
func (s *Screen) sharedMessage() controls.Message {
	status := s.Remote.Status()
	message := controls.Message{Text: text.Connection(status, s.otherName()), Problem: status.Err != nil || status.Phase == remote.Differs}
	switch offer := status.Offer; {
	case status.Phase == remote.Offline:
		return message.WithAction(text.Get("remote.reconnect"), s.Remote.Connect)
	case status.Phase == remote.Differs && status.Role != store.Host:
		return message.WithAction(text.Get("remote.adopt"), s.adoptHostsGame)
	case status.Phase == remote.Inviting:
		return controls.Message{Text: text.Visitors(status), Problem: status.Locked()}
	case message.Text != "" || s.Room.Players().IsWatched():
		return message
	default:
		message.Text = text.Offer(offer, offer.By == s.Room.PersonSide(), s.otherName())
	}
	if offer, asked := s.Remote.Asked(); asked {
		message = message.WithAction(text.Get("remote.accept"), func() { s.Report(s.Remote.Propose(offer.Kind)) }).
			WithAction(text.Get("remote.decline"), s.Remote.Decline)
	}
	return message
}

func (s *Screen) adoptHostsGame() {
	kept, err := s.Remote.AdoptHostsGame()
	if err != nil {
		s.Report(err)
		return
	}
	s.Tell(text.Format("remote.kept", text.Args{"Room": kept.String()}))
}

func (s *Screen) copyInvitation() {
	if invitation, hosting := s.Remote.Invitation(); hosting {
		fyne.CurrentApp().Clipboard().SetContent(invitation.String())
		s.Tell(text.Format("remote.copied", text.Args{"Text": invitation.String()}))
	}
}
