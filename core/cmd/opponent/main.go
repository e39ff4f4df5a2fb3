// Levels measures the built-in opponent's levels. See docs/tools.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"

	"rookery/core/board"
	"rookery/core/cmd/internal/match"
	"rookery/core/engine"
	"rookery/core/search"
)

func main() {
	openings := flag.String("ladder", "", "play each level against the one below, from the openings in this PGN `file`")
	recorded := flag.String("habits", "", "count plain errors, in positions from the games in this PGN `file`")
	games := flag.Int("games", 100, "games for each step of the ladder, and endings for each level")
	positions := flag.Int("positions", 400, "positions for each habit")
	from := flag.Int("from", 1, "the lowest `level`")
	to := flag.Int("to", int(engine.TopLevel), "the highest `level`")
	seed := flag.Uint64("seed", 1, "seed of the ladder's openings and players")
	flag.Parse()

	ctx, first, last := context.Background(), engine.Level(*from), engine.Level(*to)
	var err error
	switch {
	case first < 1 || last > engine.TopLevel || *games < 2 || *positions < 1:
		err = fmt.Errorf("levels run from 1 to %d, and there must be games and positions", engine.TopLevel)
	case *openings != "":
		err = runLadder(ctx, *openings, first, last, *games, *seed)
	case *recorded != "":
		err = reportHabits(ctx, *recorded, first, last, *positions, *games/2)
	default:
		err = errors.New("give -ladder or -habits")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "levels:", err)
		os.Exit(1)
	}
}

// runLadder plays every game to its end: a low level cannot be trusted to win a won game.
func runLadder(ctx context.Context, path string, first, last engine.Level, games int, seed uint64) error {
	openings, err := match.ReadOpenings(path, board.Standard, seed)
	if err != nil {
		return err
	}
	for level := max(2, first); level <= last; level++ {
		tally, err := match.Run(ctx, match.Config{
			Players:  [2]match.Player{playerAt(level), playerAt(level - 1)},
			Openings: openings, Games: games, Concurrency: runtime.NumCPU(), Seed: seed,
		})
		if err != nil {
			return err
		}
		fmt.Printf("level %2d against %2d: %s\n", level, level-1, tally)
	}
	return nil
}

func playerAt(level engine.Level) match.Player {
	return match.Player{
		Name: fmt.Sprint("level ", level),
		New:  func(_ context.Context, seed uint64) (search.Engine, error) { return engine.NewPlayer(level, seed), nil },
	}
}
