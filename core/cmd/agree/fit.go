package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"rookery/core/board"
	"rookery/core/internal/calibration"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// pair is two opinions of one position, as White sees it.
type pair struct {
	ours, theirs search.Score
	fullness     calibration.Fullness
	// follows is true if the pair before is of the position before.
	follows bool
}

// fit prints the curve that brings the built-in engine's own scores closest to Lichess's.
func fit(ctx context.Context, reviewer review.Reviewer, games []analysed, keep cache, out io.Writer) error {
	reviewer.Analyst.Start = func(context.Context) (review.Engine, error) { return calibration.NewEngine(nil), nil }
	var pairs []pair
	for _, one := range games {
		found, err := keep.review(ctx, reviewer, one)
		if err != nil {
			return err
		}
		pairs = append(pairs, pairsOf(one, found)...)
	}
	if len(pairs) == 0 {
		return errors.New("no position has an evaluation")
	}
	fmt.Fprintf(out, "%d positions: %+v\n", len(pairs), bestCurve(pairs))
	return nil
}

// pairsOf leaves out our mates, which no curve changes.
func pairsOf(one analysed, found *review.Review) (pairs []pair) {
	follows := false
	for ply := record.Ply(1); ply <= one.game.Len(); ply++ {
		ours := found.Findings[ply].Best
		theirs, usable := one.score(ply)
		usable = usable && len(ours.Moves) > 0 && ours.Score.MateIn == 0
		if usable {
			pairs = append(pairs, pair{ours.Score, theirs, calibration.FullnessOf(one.game.Position(ply)), follows})
		}
		follows = usable
	}
	return pairs
}

// bestCurve nudges one knot at a time, in ever smaller steps.
func bestCurve(pairs []pair) calibration.Curve {
	best := calibration.Plain()
	least := misfit(pairs, best)
	for step := search.Centipawns(32); step > 0; {
		before := least
		for knot := range calibration.Knots {
			for _, nudge := range [][2]search.Centipawns{{step, 0}, {-step, 0}, {0, step}, {0, -step}} {
				tried := best
				tried.FullBoard[knot] += nudge[0]
				tried.BareKings[knot] += nudge[1]
				if cost := misfit(pairs, tried); tried.Rises() && cost < least {
					best, least = tried, cost
				}
			}
		}
		if least == before {
			step /= 2
		}
	}
	return best
}

// misfit sums the squared errors in winning chances. Marks come from the change
// that a move makes, so an error in that weighs more than one in the chances themselves.
func misfit(pairs []pair, curve calibration.Curve) float64 {
	const levelWeight = 0.1
	var sum, last float64
	for _, p := range pairs {
		p.ours.Centipawns = curve.Apply(p.ours.Centipawns, p.fullness)
		off := float64(review.ChanceOf(p.ours, board.White) - review.ChanceOf(p.theirs, board.White))
		sum += levelWeight * off * off
		if p.follows {
			sum += (off - last) * (off - last)
		}
		last = off
	}
	return sum
}
