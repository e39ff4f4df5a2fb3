// Command motifs reviews the mistakes that begin Lichess's puzzles, and compares the tactics named with their themes.
//
// One half of the puzzles is for trying things out, and the other for measuring.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"rookery/core/cmd/internal/reviews"
	"rookery/core/review"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "motifs:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	var (
		flags = flag.NewFlagSet("motifs", flag.ContinueOnError)
		trial = flags.Bool("trial", false, "use the half that is for trying things out, and list each disagreement")
		each  = flags.Int("each", 200, "how many puzzles of each motif to use")
		keep  = flags.String("keep", "", "a `folder` that keeps the reviews, so that a later run need not search")
	)
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return errors.New("name one .csv.zst file of puzzles")
	}
	sample, err := readSample(flags.Arg(0), !*trial, *each)
	if err != nil {
		return err
	}
	reviewer, counts := review.Reviewer{Analyst: review.BuiltIn(), Rating: review.RatingFor()}, tally{}
	for _, motif := range append(motifs, noMotif) {
		for _, puzzle := range sample[motif] {
			found, err := reviews.Folder(*keep).Review(ctx, reviewer, string(puzzle.ID), puzzle.Game())
			if err != nil {
				return err
			}
			reason := found.Moves()[0].Reason
			counts.add(motif, themeOf(reason))
			if *trial && themeOf(reason) != motif {
				list(out, puzzle, motif, found, reason)
			}
		}
	}
	counts.print(out)
	return nil
}
