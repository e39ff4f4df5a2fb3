package alphabeta

import (
	"cmp"
	"slices"

	"rookery/core/board"
	"rookery/core/search"
)

// rootMove is a first move and what was last found out about it.
type rootMove struct {
	move        board.Move
	value, bias Value
	depth       int
	line        []board.Move
	nodes       search.Nodes
}

// deepen searches one ply deeper each time, until it is stopped or finished says so.
func (w *worker) deepen(finished func() bool) {
	root := &w.frames[0]
	root.standing = noValue
	if !root.inCheck {
		root.standing = w.evaluate(root)
	}
	for w.rootDepth = 1; w.rootDepth < maxPly; w.rootDepth++ {
		for line := range w.lines {
			w.aspire(w.rootMoves[line:])
			if w.stopped {
				return
			}
		}
		slices.SortStableFunc(w.rootMoves[:w.lines], func(a, b rootMove) int { return cmp.Compare(b.value, a.value) })
		if finished() {
			return
		}
	}
}

// aspire brings the best of some moves to their front. It expects a value near
// the last one, which is faster, and widens the window when that is wrong.
func (w *worker) aspire(moves []rootMove) {
	alpha, beta, depth := -infinite, infinite, w.rootDepth
	margin := 12 + moves[0].value*moves[0].value/16384
	if depth >= 4 && !isMate(moves[0].value) {
		alpha, beta = max(-infinite, moves[0].value-margin), min(moves[0].value+margin, infinite)
	}
	for ; ; margin += margin / 2 {
		value := w.searchRoot(moves, node{depth: depth, alpha: alpha, beta: beta, mainLine: true, improving: true})
		switch {
		case w.stopped:
			return
		case value <= alpha:
			alpha, beta, depth = max(-infinite, value-margin), (alpha+beta)/2, w.rootDepth
		case value >= beta:
			beta, depth = min(value+margin, infinite), max(1, w.rootDepth-3, depth-oneIf(!isMate(value)))
		default:
			return
		}
	}
}

func (w *worker) searchRoot(moves []rootMove, n node) Value {
	root, best := &w.frames[0], -infinite
	w.frames[2].refutations = 0
	for i := range moves {
		r, before := &moves[i], w.nodes
		c := w.candidateOf(root, r.move, i+1)
		unbiased := n
		unbiased.alpha, unbiased.beta = shifted(n.alpha, -r.bias), shifted(n.beta, -r.bias)
		value := matedAt(0)
		if w.play(0, r.move) {
			value = shifted(w.searchMove(&unbiased, &c, 0), r.bias)
		}
		r.nodes += w.nodes - before
		if w.stopped {
			break
		}
		best = max(best, value)
		if value <= n.alpha {
			continue
		}
		w.extendLine(0, r.move)
		if value == matedAt(0) {
			root.lineLength = 1
		}
		found := *r
		found.value, found.depth = value, w.rootDepth
		// A value above the window comes with no sequel. If time runs out before
		// the search is repeated, the move's last line says more than the bare move.
		if bare := value >= n.beta && root.lineLength == 1 && !isMate(value); !bare || len(found.line) == 0 {
			found.line = append(found.line[:0], root.line[:root.lineLength]...)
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
