package train

import (
	"context"

	"rookery/core/train/mistakes"
	"rookery/core/train/today"
)

// reload reads the games, reviews and attempts again, if they are in view.
func (s *Screen) reload() {
	if !s.active || !s.hasPages || s.current() != nil {
		return
	}
	player, rating, read := mistakes.Player{Names: s.pages.gamesForm.names.Text, Playing: s.InProgress()}, s.OwnRating(), s.Attempts.Reader()
	s.Games.Read(&s.loading, func(ctx context.Context) func() {
		log, err := read()
		var overview *today.Overview
		if err == nil {
			overview, err = s.trainer.Overview(ctx, player, rating, log)
		}
		return func() { s.loaded(overview, err) }
	})
}

func (s *Screen) loaded(overview *today.Overview, err error) {
	if s.overviewErr = err; err == nil {
		s.overview = overview
		s.Attempts.Add(overview.Slips...)
		// The counts change when the next exercise comes due.
		s.dueTimer.Cancel()
		if next, exists := overview.Log.NextDue(); exists {
			s.dueTimer.After(s.Tasks, next.Sub(s.now()), s.reload)
		}
	}
	s.draw()
}
