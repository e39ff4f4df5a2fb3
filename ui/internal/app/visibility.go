package app

// Visibility says whether the player can see the open game.
type Visibility uint8

// The clock runs only while the game is Visible. Background reviews rest unless it is Hidden.
const (
	Visible Visibility = iota
	// Covered is behind Settings.
	Covered
	// Hidden is on another screen.
	Hidden
)

// SetVisibility pauses a clock that goes out of sight, and later ends that pause, but never the player's own.
// A shared room's clock runs on, since a pause there takes both players.
func (s *Session) SetVisibility(now Visibility) {
	s.visibility = now
	s.holdReviews()
	s.pauseIfHidden()
	if paused := s.pausedHidden; now == Visible && paused != "" {
		s.pausedHidden = ""
		if paused == s.Room.Game().ID {
			s.Report(s.Room.SetPaused(false))
		}
	}
}

func (s *Session) pauseIfHidden() {
	if _, ticking := s.Room.Clock().Ticking(); ticking && s.visibility != Visible && !s.Room.Players().IsShared() {
		s.pausedHidden = s.Room.Game().ID
		s.Report(s.Room.SetPaused(true))
	}
}
