package alphabeta

import (
	"time"

	"rookery/core/board"
	"rookery/core/search"
)

// overhead is kept back on every move for the time that an answer takes to arrive.
const overhead = 15 * time.Millisecond

// budget is the time for one move. Zero means no limit.
type budget struct {
	// usual is when no new depth is begun in an ordinary position; most is never passed.
	usual, most time.Duration
}

func budgetOf(limits search.Limits, side board.Color) budget {
	left, increment := limits.Left[side], limits.Increment[side]
	if left == 0 {
		return budget{most: limits.MoveTime}
	}
	// A reserve outlasts a stall of the machine when the game is played on the increment.
	left = max(time.Millisecond, left-overhead-min(left/4, 10*overhead))
	moves := 22
	if limits.MovesToGo > 0 {
		moves = min(limits.MovesToGo+1, moves)
	}
	share := left/time.Duration(moves) + increment*3/4
	b := budget{usual: min(share*7/10, left/2), most: min(4*share, left*2/3)}
	if limits.MoveTime > 0 {
		b.most = min(b.most, limits.MoveTime)
	}
	return b
}

// trend follows the best move from one depth to the next.
type trend struct {
	move   board.Move
	value  Value
	stable int
}

// patience returns the factor on the usual time: more for a choice that is
// changing, worsening or contested, less for one that took nearly all the nodes.
func (t *trend) patience(best *rootMove, nodes search.Nodes) float64 {
	fall := float64(t.value - best.value)
	t.stable++
	if best.move != t.move {
		t.stable = 0
	}
	t.move, t.value = best.move, best.value
	settled := 1.3 - 0.06*float64(min(t.stable, 8))
	contested := 2.1 - 1.5*float64(best.nodes)/float64(max(1, nodes))
	return settled * contested * max(0.85, min(1+fall/80, 1.5))
}
