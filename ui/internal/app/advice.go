package app

import (
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

// AdviceRatings returns what gives the rating that a game's review is fitted to. That is the player's own: as the game
// gives it, or else as it is here, or else that of the computer they chose. For other people's games it is their mean.
func (s *Session) AdviceRatings() func(*library.GameSummary) record.Rating {
	me, own := s.Me(), s.OwnRating()
	return func(game *library.GameSummary) record.Rating {
		sides := me.Sides(game)
		against, _ := game.Players.Opponent()
		switch rated := own.Rated(); {
		case len(sides) == 1 && game.Elo[sides[0]] > 0:
			return review.RatingFor(record.Rating(game.Elo[sides[0]]))
		case rated && (len(sides) > 0 || game.Elo == [2]library.Elo{}):
			return review.RatingFor(own.Match())
		case against.IsRated():
			return review.RatingFor(against.Rating)
		default:
			return review.RatingFor(record.Rating(game.Elo[0]), record.Rating(game.Elo[1]))
		}
	}
}
