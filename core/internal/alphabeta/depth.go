package alphabeta

import (
	"math"

	"rookery/core/board"
)

// candidate is a move about to be searched.
type candidate struct {
	move   board.Move
	number int // its place among the moves tried, from 1
	quiet  bool
	merit  int
}

func (w *worker) candidateOf(f *frame, m board.Move, number int) candidate {
	if f.position.IsTactical(m) {
		return candidate{m, number, false, int(*w.history.ofCapture(&f.position, m))}
	}
	return candidate{m, number, true, w.history.ofQuiet(f, m)}
}

// wholePly is the unit of a reduction, which is added up in fractions.
const wholePly = 1024

var logarithms = func() (scaled [64]int) {
	for i := 1; i < len(scaled); i++ {
		scaled[i] = int(math.Round(21 * math.Log(float64(i))))
	}
	return scaled
}()

// lateness is the reduction that a move gets for its place in the order alone.
func lateness(depth, number int) int {
	return 800 + logarithms[min(depth, 63)]*logarithms[min(number, 63)]
}

// reduction says how many plies less to give the move just played.
func (w *worker) reduction(n *node, c *candidate) int {
	f, next := &w.frames[n.ply], &w.frames[n.ply+1]
	r := lateness(n.depth, c.number) - c.merit/10
	if !c.quiet {
		r -= wholePly * 5 / 4
	}
	r += wholePly * (3*oneIf(n.expectCut) + oneIf(!n.improving) + oneIf(next.refutations > 3)) / 2
	r -= wholePly * (oneIf(n.mainLine) + oneIf(next.inCheck) + oneIf(c.move == f.killer))
	r -= wholePly / 2 * oneIf(n.stored.onMainLine())
	if remembered := n.stored.move(); c.quiet && remembered != board.NoMove && f.position.IsTactical(remembered) {
		r += wholePly * 3 / 4
	}
	return r / wholePly
}

// extend says how many plies more to give a move, which is for a remembered
// move that no other comes near. If another beats beta too, that cuts the node.
func (w *worker) extend(n *node, m board.Move) (plies int, cut Value, isCut bool) {
	f := &w.frames[n.ply]
	if m != n.stored.move() || n.ply >= 2*w.rootDepth {
		return 0, 0, false
	}
	if n.depth < 6 {
		return oneIf(f.inCheck), 0, false
	}
	if n.stored.bound()&atLeast == 0 || n.stored.depth() < n.depth-3 || isMate(n.storedValue) {
		return 0, 0, false
	}
	rival := n.storedValue - Value(n.depth*3/2)
	f.excluded = m
	value := w.search(n.ply, (n.depth-1)/2, rival-1, rival, n.expectCut)
	f.excluded = board.NoMove
	switch {
	case value < rival:
		return 1 + oneIf(!n.mainLine && value < rival-20 && f.doubleExtensions < 6), 0, false
	case rival >= n.beta:
		return 0, rival, true
	case n.storedValue >= n.beta || n.expectCut:
		return -1, 0, false
	default:
		return 0, 0, false
	}
}
