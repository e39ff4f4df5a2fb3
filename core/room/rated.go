package room

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/store"
)

// isRated reports whether a new game counts towards the player's rating: it must be against
// an opponent that has one, and from the start.
func isRated(players record.Players, game record.Record) bool {
	opponent, _ := players.Opponent()
	start := game.Position(0)
	_, fromStart := start.Arrangement()
	if usual := board.Start(game.Rules()); game.Rules() != board.Chess960 {
		fromStart = start.Hash() == usual.Hash()
	}
	return opponent.IsRated() && fromStart && game.Len() == 0
}

// NoteHint records that the player has had help, so that the running game no longer counts towards their rating.
func (r *Room) NoteHint() error {
	if err := r.refresh(); err != nil || !r.Running() || !r.game.Rated {
		return err
	}
	game := r.game
	game.Rated = false
	return r.commit(r.state, game, r.clock)
}

// RatedGames lists the stored games that the player's rating comes from.
func (r *Room) RatedGames() ([]store.RatedGame, error) { return r.store.RatedGames() }
