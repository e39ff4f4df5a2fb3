// Package corpus reads the main lines of many games, for matches and training.
package corpus

import (
	"os"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/search"
)

// Game is a main line and how it ended.
type Game struct {
	search.Game
	Result record.Result
	Tags   record.Tags
	// Clocks has the time left after each move, or is empty if any is missing.
	Clocks []time.Duration
}

// Read calls each for the games of a PGN file or an archive. Games that are
// damaged or pass a turn are left out. An error from each ends the reading and
// is returned as it is.
func Read(path string, each func(Game) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It was only read.
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return pgn.Unpack(path, file, info.Size(), func(source pgn.Source) error {
		return pgn.Read(source.Text, pgn.Encoding{}, func(parsed *pgn.Parsed) error {
			if game, playable := mainLine(parsed.Tree); playable && !parsed.Damaged() {
				return each(game)
			}
			return nil
		})
	})
}

func mainLine(tree *record.Tree) (game Game, playable bool) {
	game.Start, game.Result = *tree.Position(record.Root), tree.Tags.Result()
	game.Tags = slices.Clone(tree.Tags)
	for node := range tree.Line(record.Root) {
		if tree.Move(node) == board.NoMove {
			return game, false
		}
		game.Moves = append(game.Moves, tree.Move(node))
		if left, known := tree.Notes(node).After.Clock(); known {
			game.Clocks = append(game.Clocks, left)
		}
	}
	if len(game.Clocks) < len(game.Moves) {
		game.Clocks = nil
	}
	return game, true
}
