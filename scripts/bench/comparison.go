package main

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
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

// noTarget is for a figure that is only reported.
var noTarget target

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

func (c comparison) verdict() string {
	switch {
	case c.target == noTarget:
		return "none"
	case c.meetsTarget():
		return c.target.String() + " met"
	default:
		return c.target.String() + " MISSED"
	}
}

// sides holds something of Rookery's and the same of its peer's.
type sides[T any] struct{ ours, peer T }

// takeTurns measures both sides once a round. They swap places each round,
// so that a drifting load favours neither.
func takeTurns[S, R any](rounds int, programs sides[S], measure func(S) (R, error)) (sides[[]R], error) {
	order := [2]S{programs.ours, programs.peer}
	var results [2][]R
	for round := range rounds {
		for turn := range order {
			side := (round + turn) % len(order)
			result, err := measure(order[side])
			if err != nil {
				return sides[[]R]{}, err
			}
			results[side] = append(results[side], result)
		}
	}
	return sides[[]R]{ours: results[0], peer: results[1]}, nil
}

func printTable(out io.Writer, s section, comparisons []comparison) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "\n%s\tRookery\t%s\tratio\ttarget\n", s.name, s.peer)
	for _, c := range comparisons {
		fmt.Fprintf(table, "%s\t%v\t%v\t%.2f×\t%s\n", c.figure, c.ours, c.peer, c.ratio(), c.verdict())
	}
	return table.Flush()
}
