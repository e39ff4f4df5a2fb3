package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"rookery/core/board"
	"rookery/core/cmd/internal/reviews"
	"rookery/core/engine"
	"rookery/core/internal/calibration"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// scorePair is our score and Lichess's for one position, from White's view.
type scorePair struct {
	ours, theirs search.Score
	material     calibration.MaterialShare
	// follows is true if the previous pair is of the previous position in the same game.
	follows bool
}

// fit prints the curve that brings the built-in engine's own scores closest to Lichess's.
func fit(ctx context.Context, reviewer review.Reviewer, games []lichessGame, keep reviews.Folder, out io.Writer) error {
	reviewer.Analyst.Start = func(ctx context.Context) (engine.Instance, error) { return engine.Start(ctx, engine.Spec{}) }
	var pairs []scorePair
	for _, g := range games {
		found, err := keep.Review(ctx, reviewer, strconv.Itoa(g.number), g.game)
		if err != nil {
			return err
		}
		pairs = append(pairs, pairsOf(g, found)...)
	}
	if len(pairs) == 0 {
		return errors.New("no position has an evaluation")
	}
	fmt.Fprintf(out, "%d positions: %+v\n", len(pairs), bestCurve(pairs))
	return nil
}

// pairsOf leaves out our mates, which no curve changes.
func pairsOf(g lichessGame, found *review.Review) (pairs []scorePair) {
	follows := false
	for ply := record.Ply(1); ply <= g.game.Len(); ply++ {
		ours := found.Evaluations[ply].Best
		theirs, usable := g.score(ply)
		usable = usable && len(ours.Moves) > 0 && ours.Score.MateIn == 0
		if usable {
			pairs = append(pairs, scorePair{ours.Score, theirs, calibration.MaterialShareOf(g.game.Position(ply)), follows})
		}
		follows = usable
	}
	return pairs
}

// bestCurve is a coordinate descent: it moves one knot at a time, in ever smaller steps.
func bestCurve(pairs []scorePair) calibration.Curve {
	best := calibration.Identity()
	least := loss(pairs, best)
	for step := search.Centipawns(32); step > 0; {
		before := least
		for knot := range calibration.Knots {
			for _, delta := range [][2]search.Centipawns{{step, 0}, {-step, 0}, {0, step}, {0, -step}} {
				tried := best
				tried.FullBoard[knot] += delta[0]
				tried.BareKings[knot] += delta[1]
				if cost := loss(pairs, tried); tried.IsMonotonic() && cost < least {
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

// loss sums the squared errors in win chance. Marks come from the change that a move
// makes, so an error in that weighs more than one in the chance itself.
func loss(pairs []scorePair, curve calibration.Curve) float64 {
	const levelWeight = 0.1
	var sum, last float64
	for _, p := range pairs {
		p.ours.Centipawns = curve.Apply(p.ours.Centipawns, p.material)
		off := float64(review.WinChanceOf(p.ours, board.White) - review.WinChanceOf(p.theirs, board.White))
		sum += levelWeight * off * off
		if p.follows {
			sum += (off - last) * (off - last)
		}
		last = off
	}
	return sum
}
