package insights

import (
	"context"

	"rookery/core/insight"
	"rookery/core/library"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

// opener returns what leads to the games behind a figure: their list, or the game itself if there is only one.
func (s *Screen) opener(title string, games insight.Group) func() {
	return func() {
		if len(games) == 1 {
			s.Router.Go(screen.StudyGame{Game: games[0].Ref, Bottom: new(games[0].Side)})
			return
		}
		s.list(title, games.Refs())
	}
}

func (s *Screen) list(title string, games []library.GameRef) {
	s.Router.Go(screen.ListGames{Title: text.Join(s.playerName(), title, s.page.filters.describe()), Games: library.SetOf(games...)})
}

func (s *Screen) listLeftOut(r *result) { s.list(text.Get("insights.left-out-title"), r.leftOut) }

// practiceAction is nil unless a review knows a better move for some of the mistakes.
func (s *Screen) practiceAction(title string, all insight.Mistakes) *action {
	reviewed := all.Reviewed()
	if len(reviewed) == 0 {
		return nil
	}
	return &action{"train.practise", func() { s.practise(title, reviewed) }}
}

func (s *Screen) practise(title string, reviewed insight.Mistakes) {
	moves := make([]mistakes.Made, len(reviewed))
	for i, mistake := range reviewed {
		moves[i] = mistakes.Made{Game: &mistake.Game.GameSummary, Ply: mistake.Ply}
	}
	games, now, own := s.Library, s.Config.Now().Wall, s.page.isOwn()
	s.choosing.Start(s.Tasks, func(ctx context.Context) func() {
		items, err := mistakes.Choose(ctx, games, moves, now)
		return func() {
			switch {
			case err != nil:
				s.Complain(err)
			case len(items) == 0:
				s.Warn(text.Get("insights.nothing-to-practise"))
			default:
				s.Router.Go(screen.PractiseMistakes{Title: title, Items: items, Own: own})
			}
		}
	})
}

func (s *Screen) review(games []library.GameSummary) {
	s.ReviewAll(games)
	s.draw()
}
