package room

import (
	"slices"

	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/store"
)

// Continuation returns a game for PlayOn to go on with under other players or another clock.
// A person who changes sides keeps their name. Another clock starts full.
func Continuation(game store.Game, players record.Players, control clock.Control) store.Game {
	for side, player := range game.Players {
		if player.Kind == record.Remote { // Whoever plays on is not that person.
			game.Names[side] = ""
		}
	}
	_, before := game.Players.Opponent()
	if _, after := players.Opponent(); game.Players.HasOpponent() && players.HasOpponent() && before != after {
		slices.Reverse(game.Names[:])
	}
	game.Players = players
	if control == game.Control && len(game.MoveTimes) >= int(game.Record.Len()) {
		return game
	}
	game.Control, game.MoveTimes = control, nil
	if control.Timed() {
		for _, entry := range game.Record.Entries() { // Undo finds a move's time by its place in the list.
			game.MoveTimes = append(game.MoveTimes, control[entry.Mover].Base)
		}
	}
	return game
}
