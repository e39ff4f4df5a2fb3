package puzzles

import (
	"cmp"
	"context"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/search"
)

// OwnGames is the source of the puzzles from the player's own games. No file or collection has this name.
const OwnGames = "\town games"

// MineGames adds the puzzles that the mistakes of both sides set in some games, under the name of a
// source. It keeps what it has found if it is stopped, and proves nothing twice.
func MineGames(ctx context.Context, in *library.Library, games library.Listing, load library.RoomLoader, source string, progress func(games, found int)) (Report, error) {
	known := map[ID]bool{}
	err := eachStored(in, source, func(stored Identity) { known[stored.id] = true })
	if err != nil {
		return Report{}, err
	}
	const gamesPerCommit = 200
	miner, writer, found, again := NewMiner(), newBlockWriter(in, source), 0, 0
	isNew := func(id ID) bool {
		if known[id] {
			again++
		}
		return !known[id]
	}
	for row := 0; row < games.Len() && ctx.Err() == nil && err == nil; row++ {
		progress(row, found)
		if games.Game(row).Rules != board.Standard {
			continue
		}
		game, unreadable := in.Record(games.Ref(row), load)
		if unreadable != nil {
			continue // Games reports a game that is damaged or gone.
		}
		for _, puzzle := range miner.Game(ctx, search.GameOf(game), isNew) {
			known[puzzle.ID], found = true, found+1
			err = cmp.Or(err, writer.add(&puzzle))
		}
		if (row+1)%gamesPerCommit == 0 {
			err = cmp.Or(err, writer.flush())
		}
	}
	err = cmp.Or(err, writer.flush(), ctx.Err())
	return Report{Added: writer.added, Known: writer.known + again}, err
}
