package main

import (
	"errors"
	"math/rand/v2"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/store"
)

const (
	seededRooms = 10_000
	seededPlies = 60
)

// seedRooms fills a data folder with the same random games every time. The last
// is in progress, and the day's backup is made, so no launch has to make it.
func seedRooms(folder string, rooms int) (err error) {
	games := store.New(folder)
	defer func() { err = errors.Join(err, games.Close()) }()
	random := rand.New(rand.NewPCG(1, 1))
	for room := 1; room <= rooms; room++ {
		played := time.Unix(1_700_000_000, 0).Add(time.Duration(room) * time.Hour)
		game := store.Game{ID: store.NewID(), Names: record.Names{"Ada", "Ben"}, Created: played, Played: played}
		game.Record, err = undecidedGame(random)
		if err != nil {
			return err
		}
		if _, err := games.Save(game, room == rooms); err != nil {
			return err
		}
	}
	return nil
}

// undecidedGame plays random moves, and starts again if they end the game.
func undecidedGame(random *rand.Rand) (game record.Record, err error) {
	game = record.New(board.Start(board.Standard))
	moves := make([]board.Move, 0, board.MoveCapacity)
	for game.Len() < seededPlies && err == nil {
		moves = game.Current().AppendMoves(moves[:0])
		game, err = game.Play(moves[random.IntN(len(moves))].Request())
		if game.OutcomeByRules().Decided() {
			game = game.UpTo(0)
		}
	}
	return game, err
}
