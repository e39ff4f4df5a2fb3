package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// pair is two opinions of one position.
type pair struct{ ours, theirs search.Score }

// fit prints the factor by which the engine's centipawns come closest to Lichess's winning chances.
func fit(ctx context.Context, reviewer review.Reviewer, games []analysed, out io.Writer) error {
	pairs, err := sample(ctx, reviewer, games)
	if err != nil {
		return err
	}
	if len(pairs) == 0 {
		return errors.New("no position has an evaluation")
	}
	factor := bestFactor(pairs)
	fmt.Fprintf(out, "%d positions: multiply the centipawns by %.2f; the error in winning chances goes from %.2f to %.2f points\n",
		len(pairs), factor, misfit(pairs, 1), misfit(pairs, factor))
	return nil
}

func sample(ctx context.Context, reviewer review.Reviewer, games []analysed) (pairs []pair, err error) {
	const everyNth = 7 // Neighbouring positions say much the same.
	mind, err := reviewer.Analyst.Start(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, mind.Close()) }()
	for _, one := range games {
		for ply := record.Ply(everyNth); ply < one.game.Len(); ply += everyNth {
			theirs, evaluated := one.score(ply)
			if !evaluated {
				continue
			}
			line, err := review.Evaluate(ctx, mind, one.game.UpTo(ply), reviewer.Analyst.Limits(reviewer.Glance))
			if err != nil {
				return nil, err
			}
			pairs = append(pairs, pair{line.Score, theirs})
		}
	}
	return pairs, nil
}

func bestFactor(pairs []pair) float64 {
	best := 1.0
	for hundredths := 20; hundredths <= 400; hundredths++ {
		if factor := float64(hundredths) / 100; misfit(pairs, factor) < misfit(pairs, best) {
			best = factor
		}
	}
	return best
}

// misfit is the root mean square of the difference in winning chances.
func misfit(pairs []pair, factor float64) float64 {
	var sum float64
	for _, p := range pairs {
		p.ours.Centipawns = search.Centipawns(math.Round(factor * float64(p.ours.Centipawns)))
		difference := float64(review.ChanceOf(p.ours, board.White) - review.ChanceOf(p.theirs, board.White))
		sum += difference * difference
	}
	return math.Sqrt(sum / float64(len(pairs)))
}
