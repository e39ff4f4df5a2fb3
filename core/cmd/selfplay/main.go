// Selfplay writes positions for the tuner to standard output. The engine plays
// on from a random point of a recorded game, after a few random moves, which
// brings the lopsided positions that masters never reach.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	"rookery/core/cmd/internal/corpus"
	"rookery/core/engine"
	"rookery/core/search"
)

func main() {
	from := flag.String("from", "", "PGN `file`, or .zst, with the games to start from")
	games := flag.Int("games", 1000, "how many games to play")
	nodes := flag.Uint64("nodes", 2000, "nodes for each move")
	seed := flag.Uint64("seed", 1, "seed of the random choices")
	flag.Parse()

	p := player{engine.New(engine.Config{TableMB: 1}), search.Nodes(*nodes), rand.New(rand.NewPCG(*seed, 0))}
	if err := run(p, *from, *games); !errors.Is(err, corpus.ErrEnough) {
		fmt.Fprintln(os.Stderr, "selfplay:", err)
		os.Exit(1)
	}
}

// run goes through the file, again if need be, and starts from one game in four.
func run(p player, path string, games int) error {
	for {
		before := games
		err := corpus.Read(path, func(recorded corpus.Game) error {
			if p.random.IntN(4) != 0 {
				return nil
			}
			for _, s := range p.playOn(context.Background(), recorded.Game) {
				fmt.Println(&s)
			}
			games--
			if games <= 0 {
				return corpus.ErrEnough
			}
			return nil
		})
		if err != nil {
			return err
		}
		if games == before {
			return fmt.Errorf("%s has too few games", path)
		}
	}
}
