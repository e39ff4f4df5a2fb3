package main

import (
	"fmt"
	"slices"
)

// samples are one side's readings of one figure.
type samples []float64

func (s samples) median() float64 {
	sorted := slices.Sorted(slices.Values(s))
	return (sorted[(len(s)-1)/2] + sorted[len(s)/2]) / 2
}

func (s samples) String() string {
	return fmt.Sprintf("%.1f (%.1f–%.1f)", s.median(), slices.Min(s), slices.Max(s))
}

type direction string

const (
	atLeast direction = "≥"
	atMost  direction = "≤"
)

// target bounds the ratio of our figure to the peer's.
type target struct {
	direction direction
	ratio     float64
}

func (t target) String() string {
	return fmt.Sprintf("%s %g×", t.direction, t.ratio)
}

// comparison is one figure, read on both sides.
type comparison struct {
	figure     string
	ours, peer samples
	target     target
}

func compare[R any](figure string, goal target, results sides[[]R], read func(R) float64) comparison {
	c := comparison{figure: figure, target: goal}
	for round := range results.ours {
		c.ours = append(c.ours, read(results.ours[round]))
		c.peer = append(c.peer, read(results.peer[round]))
	}
	return c
}

func (c comparison) ratio() float64 {
	return c.ours.median() / c.peer.median()
}

func (c comparison) meetsTarget() bool {
	if c.target.direction == atLeast {
		return c.ratio() >= c.target.ratio
	}
	return c.ratio() <= c.target.ratio
}
