package alphabeta

import (
	"math"

	"rookery/core/board"
)

// candidate is a move about to be searched.
type candidate struct {
	move         board.Move
	number       int // its place among the moves tried, from 1
	quiet        bool
	historyScore int
}

func (w *worker) candidateOf(f *frame, m board.Move, number int) candidate {
	if f.position.IsTactical(m) {
		return candidate{m, number, false, int(*w.history.ofCapture(&f.position, m))}
	}
	return candidate{m, number, true, w.history.ofQuiet(f, m)}
}

// onePly is the fixed-point unit in which reductions are added up.
const onePly = 1024

var logarithms = func() (scaled [64]int) {
	for i := 1; i < len(scaled); i++ {
		scaled[i] = int(math.Round(21 * math.Log(float64(i))))
	}
	return scaled
}()

// lateMoveReduction is the base reduction, from the depth and the move's number alone.
func lateMoveReduction(depth, number int) int {
	return 950 + logarithms[min(depth, 63)]*logarithms[min(number, 63)]
}

// reduction adjusts the late move reduction of the move just played, and returns it in plies.
func (w *worker) reduction(n *node, c *candidate) int {
	f, next := &w.frames[n.ply], &w.frames[n.ply+1]
	r := lateMoveReduction(n.depth, c.number) - c.historyScore/10
	if !c.quiet {
		r -= onePly * 5 / 4
	}
	r += onePly * (3*oneIf(n.cutNode) + oneIf(!n.improving) + oneIf(next.cutoffCount > 3)) / 2
	r -= onePly * (oneIf(n.pvNode) + oneIf(next.inCheck) + oneIf(c.move == f.killer))
	r -= onePly / 2 * oneIf(n.ttEntry.wasPV())
	if !f.inCheck {
		// Where the evaluation has needed much correcting, the position is hard.
		r -= min(onePly*3/2, int(abs(f.staticEval-f.rawEval))*onePly/80)
	}
	if ttMove := n.ttEntry.move(); c.quiet && ttMove != board.NoMove && f.position.IsTactical(ttMove) {
		r += onePly * 3 / 4
	}
	return r / onePly
}

// reviseReduction corrects, now that the evaluation is known, the reduction of the move that led here.
func (w *worker) reviseReduction(n *node) {
	f, parent := &w.frames[n.ply], &w.frames[n.ply-1]
	if f.reduction == 0 || f.inCheck || parent.staticEval == noValue {
		return
	}
	switch lost := f.staticEval + parent.staticEval; {
	case f.reduction >= 3 && lost < 0:
		n.depth++
	case n.depth >= 2 && lost > 80:
		n.depth--
	}
}

// singularExtension extends the table's move if a reduced search shows that no other
// comes near it. If another move beats beta too, the node is cut off (multi-cut).
func (w *worker) singularExtension(n *node, m board.Move) (plies int, cutValue Value, multiCut bool) {
	f := &w.frames[n.ply]
	if m != n.ttEntry.move() || n.ply >= 2*w.rootDepth {
		return 0, 0, false
	}
	if n.depth < 6 {
		return oneIf(f.inCheck), 0, false
	}
	if n.ttEntry.bound()&lowerBound == 0 || n.ttEntry.depth() < n.depth-3 || isMate(n.ttValue) {
		return 0, 0, false
	}
	singularBeta := n.ttValue - Value(n.depth*(1+oneIf(n.ttEntry.wasPV() && !n.pvNode)))
	f.excluded = m
	value := w.search(n.ply, (n.depth-1)/2, singularBeta-1, singularBeta, n.cutNode)
	f.excluded = board.NoMove
	switch {
	case value < singularBeta:
		if n.pvNode || value >= singularBeta-14 || f.doubleExtensions >= 8 {
			return 1, 0, false
		}
		return 2 + oneIf(value < singularBeta-70 && !f.position.IsTactical(m)), 0, false
	case value >= n.beta && !isMate(value):
		return 0, value, true
	case n.ttValue >= n.beta || n.cutNode:
		return -2 + oneIf(n.pvNode), 0, false
	default:
		return 0, 0, false
	}
}
