package room

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/store"
)

// isRated reports whether a new game counts towards the player's rating: it must be against
// an opponent that has one, from the start, and without a coach.
func isRated(players record.Players, game record.Record) bool {
	opponent, _ := players.Opponent()
	start := game.Position(0)
	_, fromStart := start.Arrangement()
	if usual := board.Start(game.Rules()); game.Rules() != board.Chess960 {
		fromStart = start.Hash() == usual.Hash()
	}
	return opponent.IsRated() && fromStart && game.Len() == 0 && !players.IsCoached()
}

// NoteHelp records that an engine has helped the player with a game. Unless it is
// finished, it no longer counts towards their rating, and a player at another computer is told.
func (r *Room) NoteHelp(game store.ID) error {
	if game == r.game.ID && !r.Record().Outcome().Decided() {
		r.game.Rated = false
	}
	if at := r.unsaved.index(game); at >= 0 && !r.unsaved.games[at].Record.Outcome().Decided() {
		r.unsaved.games[at].Rated = false
	}
	if found, err := r.Find(game); err == nil && found.Players.IsShared() && !found.Record.Outcome().Decided() && !found.Link.Helped {
		return r.Relink(game, func(link *store.Link) { link.Helped = true })
	}
	return r.store.Unrate(game)
}

// RatedGames lists the stored games that the player's rating comes from.
func (r *Room) RatedGames() ([]store.RatedGame, error) { return r.store.RatedGames() }
