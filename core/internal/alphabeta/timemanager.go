package alphabeta

import (
	"time"

	"rookery/core/board"
	"rookery/core/search"
)

// moveOverhead is subtracted on every move, for the time that the answer takes to arrive.
const moveOverhead = 15 * time.Millisecond

// timeBudget is the time for one move. Zero means no limit.
type timeBudget struct {
	// After optimum no new iteration starts in an ordinary position. Maximum is a hard limit.
	optimum, maximum time.Duration
}

func newTimeBudget(limits search.Limits, side board.Color) timeBudget {
	left, increment := limits.Left[side], limits.Increment[side]
	if left == 0 {
		return timeBudget{maximum: limits.MoveTime}
	}
	// Keep a reserve, so that a stall does not lose a game that is played on the increment.
	left = max(time.Millisecond, left-moveOverhead-min(left/4, 10*moveOverhead))
	moves := 22
	if limits.MovesToGo > 0 {
		moves = min(limits.MovesToGo+1, moves)
	}
	share := left/time.Duration(moves) + increment*3/4
	b := timeBudget{optimum: min(share*7/10, left/2), maximum: min(4*share, left*2/3)}
	if limits.MoveTime > 0 {
		b.maximum = min(b.maximum, limits.MoveTime)
	}
	return b
}

// bestMoveTrend tracks the best move from one iteration to the next.
type bestMoveTrend struct {
	move   board.Move
	value  Value
	stable int
}

// timeFactor scales the optimum time: up if the best move changes or its value falls,
// down if it took nearly all the nodes.
func (t *bestMoveTrend) timeFactor(best *rootMove, nodes search.Nodes) float64 {
	fall := float64(t.value - best.value)
	t.stable++
	if best.move != t.move {
		t.stable = 0
	}
	t.move, t.value = best.move, best.value
	stability := 1.3 - 0.06*float64(min(t.stable, 8))
	nodeFactor := 2.1 - 1.5*float64(best.nodes)/float64(max(1, nodes))
	return stability * nodeFactor * max(0.85, min(1+fall/80, 1.5))
}
