package mistakes

import (
	"context"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/store"
)

// Player says whose games count.
type Player struct {
	// Names has one name on each line, as library.Me takes them.
	Names string
	// Playing is the room's game that is in progress, if any. It is left out of everything.
	Playing store.ID
}

// ownGame is a game and the sides that the player had in it.
type ownGame struct {
	library.GameSummary
	sides []board.Color
	// line is the main line as it is now. It is read only for a game that has a review.
	line []board.Move
}

// ownGames lists the player's games that have moves, the latest first.
func ownGames(ctx context.Context, from *library.Library, player Player) ([]ownGame, error) {
	me := library.Me(player.Names)
	listing, err := from.List(ctx, library.Query{Player: me, Order: library.ByDate})
	if err != nil {
		return nil, err
	}
	me = from.WithSpellings(me)
	var games []ownGame
	for row := range listing.Len() {
		game := listing.Game(row)
		if game.Room != nil {
			game.Plies = game.Room.Plies // The summary has them only once the room's moves have been read.
		}
		if game.Plies > 0 && !game.Ref.IsRoom(player.Playing) {
			games = append(games, ownGame{GameSummary: game, sides: me.Sides(&game)})
		}
	}
	return games, ctx.Err()
}
