package insights

import (
	"context"
	"slices"

	"rookery/core/record"

	"rookery/core/insight"
	"rookery/core/library"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

// opener returns what leads to the games behind a figure: their list, or the game itself if there
// is only one. A game opens at the first of its mistakes among those given. It is nil for no games.
func (s *Screen) opener(title string, games insight.Group, mistakes ...insight.Mistake) func() {
	if len(games) == 0 {
		return nil
	}
	return func() {
		openAt := map[library.GameRef]record.Ply{}
		for _, mistake := range slices.Backward(mistakes) {
			openAt[mistake.Game.Ref] = mistake.Ply
		}
		if first := games[0]; len(games) == 1 {
			s.Router.Go(screen.StudyGame{Game: first.Ref, Bottom: new(first.Side), Ply: openAt[first.Ref]})
			return
		}
		list := s.listOf(title, games.Refs())
		list.OpenAt = &openAt
		s.Router.Go(list)
	}
}

func (s *Screen) listOf(title string, games []library.GameRef) screen.ListGames {
	return screen.ListGames{Title: text.Join(s.playerName(), title, s.page.filters.describe()), Games: library.SetOf(games...)}
}

func (s *Screen) listLeftOut(r *result) {
	s.Router.Go(s.listOf(text.Get("insights.left-out-title"), r.leftOut))
}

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

// gamesPerReview keeps one press from starting hours of work. Games reviews any number.
const gamesPerReview = 20

func (s *Screen) review(games []library.GameSummary) {
	s.ReviewAll(games[:min(len(games), gamesPerReview)])
	s.draw()
}
