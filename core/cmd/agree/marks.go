package main

import (
	"fmt"
	"io"

	"rookery/core/record"
	"rookery/core/review"
)

// compareMarks checks the rules of marking alone, by applying them to Lichess's own evaluations.
func compareMarks(games []analysed, out io.Writer) {
	var same [review.Blunder + 1]share
	for _, one := range games {
		for ply := record.Ply(2); ply <= one.game.Len(); ply++ {
			before, knownBefore := one.score(ply - 1)
			after, knownAfter := one.score(ply)
			if theirs := one.mark(ply); knownBefore && knownAfter {
				same[theirs].add(review.MarkOf(before, after, one.game.Position(ply-1).Turn()) == theirs)
			}
		}
	}
	fmt.Fprintln(out, "Lichess's blunders that get the same mark:", same[review.Blunder])
	fmt.Fprintln(out, "its mistakes:", same[review.Mistake])
	fmt.Fprintln(out, "its inaccuracies:", same[review.Inaccuracy])
	fmt.Fprintln(out, "its unmarked moves:", same[review.Unmarked])
}
