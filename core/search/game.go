package search

import (
	"rookery/core/board"
	"rookery/core/record"
)

// Game is a position and how it arose, which an engine needs to see a repetition.
type Game struct {
	Start board.Position
	Moves []board.Move // each legal in its turn
}

// GameOf returns a copy of a record's moves.
func GameOf(played record.Record) Game {
	game := Game{Start: *played.Position(0)}
	for _, entry := range played.Entries() {
		game.Moves = append(game.Moves, entry.Move)
	}
	return game
}

// Record is the reverse of GameOf.
func (g Game) Record() record.Record {
	game := record.New(g.Start)
	for _, move := range g.Moves {
		game, _ = game.Play(move.Request()) // Each is legal in its turn.
	}
	return game
}

// UCIMoves returns the moves in UCI notation.
func (g Game) UCIMoves() []string {
	position, words := g.Start, make([]string, len(g.Moves))
	for i, move := range g.Moves {
		words[i] = position.UCI(move)
		position.PlayUnchecked(move)
	}
	return words
}

// Current returns the position after the last move.
func (g Game) Current() *board.Position {
	position := g.Start
	for _, move := range g.Moves {
		position.PlayUnchecked(move)
	}
	return &position
}
