// Command agree compares reviews with Lichess's, on games that carry its evaluations and marks.
//
// The odd-numbered games are for fitting and trying things out, and the even-numbered for measuring.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"rookery/core/cmd/internal/reviews"
	"rookery/core/review"
	"rookery/core/uci"
)

func main() {
	if err := run(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "agree:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	var (
		fitting   = flag.Bool("fit", false, "fit the built-in engine's centipawns to Lichess's, on the odd-numbered games")
		marking   = flag.Bool("marks", false, "mark all games by Lichess's own evaluations, with no engine, and count the marks that differ")
		trial     = flag.Bool("trial", false, "review the odd-numbered games instead of the even-numbered")
		count     = flag.Int("games", 100, "how many games to use")
		program   = flag.String("engine", "", "a UCI engine to use instead of the built-in one")
		firstPass = flag.Duration("first-pass", review.DefaultFirstPass, "the time for the first look at a position")
		keep      = flag.String("keep", "", "a folder that keeps the reviews, so that a later run need not search")
	)
	flag.Parse()
	if flag.NArg() != 1 {
		return errors.New("name one PGN file of analysed games")
	}
	games, err := readGames(flag.Arg(0))
	if err != nil {
		return err
	}
	if *marking {
		compareMarks(games, os.Stdout)
		return nil
	}
	games = half(games, *fitting || *trial)
	games = games[:min(max(*count, 0), len(games))]
	reviewer := review.Reviewer{Analyst: review.BuiltIn(), FirstPass: *firstPass, Rating: review.RatingFor()}
	if *program != "" {
		reviewer.Analyst = review.Added(filepath.Base(*program), uci.Program{Path: *program})
	}
	if *fitting {
		return fit(ctx, reviewer, games, reviews.Folder(*keep), os.Stdout)
	}
	return measure(ctx, reviewer, games, reviews.Folder(*keep), os.Stdout)
}
