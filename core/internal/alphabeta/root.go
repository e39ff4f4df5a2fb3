package alphabeta

import (
	"cmp"
	"slices"

	"rookery/core/board"
	"rookery/core/search"
)

// rootMove is a move at the root and the result of its last search.
type rootMove struct {
	move  board.Move
	value Value
	depth int
	pv    []board.Move
	nodes search.Nodes
}

func (w *worker) evaluateRoot() {
	root := &w.frames[0]
	root.staticEval = noValue
	root.threats.find(&root.position)
	if !root.inCheck {
		w.evaluate(0)
		root.staticEval = root.correctedEval()
	}
}

// iterativeDeepening searches one ply deeper each time, until it is stopped or finished returns true.
func (w *worker) iterativeDeepening(finished func() bool) {
	w.evaluateRoot()
	for w.rootDepth = 1; w.rootDepth < maxPly; w.rootDepth++ {
		for pvIndex := range w.multiPV {
			w.aspirationSearch(w.rootMoves[pvIndex:])
			if w.stopped {
				return
			}
		}
		slices.SortStableFunc(w.rootMoves[:w.multiPV], func(a, b rootMove) int { return cmp.Compare(b.value, a.value) })
		if finished() {
			return
		}
	}
}

// aspirationSearch moves the best of the moves to the front. It starts with a narrow
// window around the last value, which is faster, and widens it on a fail high or low.
func (w *worker) aspirationSearch(moves []rootMove) {
	alpha, beta, depth := -infinite, infinite, w.rootDepth
	delta := 12 + moves[0].value*moves[0].value/16384
	if depth >= 4 && !isMate(moves[0].value) {
		alpha, beta = max(-infinite, moves[0].value-delta), min(moves[0].value+delta, infinite)
	}
	for ; ; delta += delta / 2 {
		value := w.searchRoot(moves, node{depth: depth, alpha: alpha, beta: beta, pvNode: true, improving: true})
		switch {
		case w.stopped:
			return
		case value <= alpha:
			alpha, beta, depth = max(-infinite, value-delta), (alpha+beta)/2, w.rootDepth
		case value >= beta:
			beta, depth = min(value+delta, infinite), max(1, w.rootDepth-3, depth-oneIf(!isMate(value)))
		default:
			return
		}
	}
}

func (w *worker) searchRoot(moves []rootMove, n node) Value {
	root, best := &w.frames[0], -infinite
	w.frames[2].cutoffCount = 0
	for i := range moves {
		r, before := &moves[i], w.nodes
		c := w.candidateOf(root, r.move, i+1)
		value := matedAt(0)
		if w.makeMove(0, r.move) {
			value = w.searchMove(&n, &c, 0, best)
		}
		r.nodes += w.nodes - before
		if w.stopped {
			break
		}
		best = max(best, value)
		if value <= n.alpha {
			continue
		}
		w.updatePV(0, r.move)
		if value == matedAt(0) {
			root.pvLength = 1
		}
		found := *r
		found.value, found.depth = value, w.rootDepth
		// A fail high has no PV beyond its first move. Keep the previous PV, in case time runs
		// out before the re-search.
		if bare := value >= n.beta && root.pvLength == 1 && !isMate(value); !bare || len(found.pv) == 0 {
			found.pv = append(found.pv[:0], root.pv[:root.pvLength]...)
		}
		copy(moves[1:], moves[:i])
		moves[0] = found
		n.alpha = value
		if value >= n.beta {
			break
		}
	}
	return best
}
