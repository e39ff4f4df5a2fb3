package app

import (
	"slices"

	"rookery/core/rating"
	"rookery/core/store"
)

// RatedGame is a game that counted, with the player's rating before and after it.
type RatedGame struct {
	store.RatedGame
	Before, After rating.Estimate
}

// RatingHistory is the player's rated games, oldest first.
type RatingHistory struct {
	Games []RatedGame
	// Err says why they could not be read.
	Err error
}

// Find returns a game, if it counted.
func (h *RatingHistory) Find(id store.ID) (RatedGame, bool) {
	if at := slices.IndexFunc(h.Games, func(game RatedGame) bool { return game.ID == id }); at >= 0 {
		return h.Games[at], true
	}
	return RatedGame{}, false
}

// Ratings returns how the player's rating has gone.
func (s *Session) Ratings() *RatingHistory {
	if s.ratings == nil {
		games, err := s.Room.RatedGames()
		history, estimate := &RatingHistory{Err: err}, rating.Unrated()
		for _, game := range games {
			after := estimate.After(rating.Result{Opponent: game.Opponent, Points: game.Points, At: game.At})
			history.Games, estimate = append(history.Games, RatedGame{game, estimate, after}), after
		}
		s.ratings = history
	}
	return s.ratings
}

// OwnRating returns the player's rating today.
func (s *Session) OwnRating() rating.Estimate {
	games := s.Ratings().Games
	if len(games) == 0 {
		return rating.Unrated()
	}
	return games[len(games)-1].After.Aged(s.Config.Now().Wall)
}

// Matched reports whether a game's opponent was chosen by Match my level, and that is still the choice.
func (s *Session) Matched(game store.Game) bool {
	own := s.OwnRating()
	if counted, found := s.Ratings().Find(game.ID); found {
		own = counted.Before
	}
	against, _ := game.Players.Opponent()
	return s.Settings.Current().Opponent.Match && against.Rating == own.Match()
}
