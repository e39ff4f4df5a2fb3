package alphabeta

import "rookery/core/board"

// node holds a search call's arguments, and what is known before its moves are tried.
type node struct {
	ply, depth  int
	alpha, beta Value
	// pvNode is true where the window is open, so the exact value matters.
	pvNode bool
	// cutNode is true where a beta cutoff is expected.
	cutNode bool
	// improving is true if the static evaluation is higher than on the side's last turn.
	improving bool

	ttEntry entry
	ttValue Value
	// estimate is the static evaluation, or the table's value where that is a better guess.
	estimate Value
}

// search returns a position's value if it lies between alpha and beta, and
// otherwise a bound on it. Once the worker has stopped, the result means nothing.
func (w *worker) search(ply, depth int, alpha, beta Value, cutNode bool) Value {
	if depth <= 0 || ply >= maxPly {
		return w.quiesce(ply, alpha, beta)
	}
	if w.isDraw(ply) {
		return draw
	}
	n := node{ply: ply, depth: min(depth, maxPly-1), pvNode: beta-alpha > 1, cutNode: cutNode}

	// Mate distance pruning: no line from here beats a mate found nearer the root.
	n.alpha, n.beta = max(alpha, matedAt(ply)), min(beta, -matedAt(ply+1))
	if n.alpha >= n.beta {
		return n.alpha
	}

	f := &w.frames[ply]
	if f.excluded == board.NoMove {
		if w.probeTable(&n) {
			return n.ttValue
		}
		w.evaluateNode(&n)
		w.reviseReduction(&n)
		if value, pruned := w.pruneNode(&n); pruned {
			return value
		}
		f.threats.find(&f.position)
		// Internal iterative reduction: without a table move the ordering is poor, and a
		// shallower search is the cheaper way to get one.
		if n.depth >= 4 && n.ttEntry.move() == board.NoMove && (n.pvNode || cutNode) {
			n.depth--
		}
	}
	return w.searchMoves(&n)
}

// probeTable looks the position up, and reports whether the entry allows a cutoff.
func (w *worker) probeTable(n *node) bool {
	p := &w.frames[n.ply].position
	n.ttEntry = w.table.probe(p.Hash())
	n.ttValue = n.ttEntry.value(n.ply)
	// Near the 50-move rule a stored value may come from a line that is now too slow.
	return !n.pvNode && n.ttEntry.depth() >= n.depth && n.ttEntry.boundHolds(n.ttValue, n.beta) &&
		(p.HalfMoves() < 90 || p.Rules() == board.KingCapture)
}

// evaluateNode sets the static evaluation, the estimate and the improving flag.
func (w *worker) evaluateNode(n *node) {
	f, next := &w.frames[n.ply], &w.frames[n.ply+1]
	next.killer, w.frames[n.ply+2].cutoffCount = board.NoMove, 0
	if f.inCheck {
		f.staticEval = noValue
		return
	}
	f.staticEval = f.correctedEval()
	n.estimate = f.staticEval
	if n.ttEntry.boundHolds(n.ttValue, f.staticEval) && !isMate(n.ttValue) {
		n.estimate = n.ttValue
	}

	n.improving = true
	if n.ply >= 2 && w.frames[n.ply-2].staticEval != noValue {
		n.improving = f.staticEval > w.frames[n.ply-2].staticEval
	} else if n.ply >= 4 && w.frames[n.ply-4].staticEval != noValue {
		n.improving = f.staticEval > w.frames[n.ply-4].staticEval
	}

	// Update the last move's history by how much it changed the static evaluation.
	if parent := &w.frames[n.ply-1]; f.playedQuiet && parent.staticEval != noValue {
		gained := int(-f.staticEval - parent.staticEval + 2*tempoValue)
		w.history.ofSquares(parent, f.played).update(max(-600, min(8*gained, 600)))
	}
}

// tempoValue is roughly what the evaluation gives for being on move.
const tempoValue = 15

// searchMoves searches the position's moves until one causes a beta cutoff.
func (w *worker) searchMoves(n *node) Value {
	f := &w.frames[n.ply]
	moves := &f.pickers[0]
	if f.excluded != board.NoMove {
		moves = &f.pickers[1]
	}
	moves.begin(n.ttEntry.move(), f.killer, false)

	var buffer [32]board.Move
	failed, best := buffer[:0], nodeResult{value: -infinite, bound: upperBound}
	for tried := 0; best.bound != lowerBound; {
		m := moves.pick(f, &w.history)
		if m == board.NoMove {
			break
		}
		c := w.candidateOf(f, m, tried+1)
		if m == f.excluded || best.value > -mateThreshold && w.pruneMove(n, &c, moves) {
			continue
		}
		extension, cutValue, multiCut := w.singularExtension(n, m)
		if multiCut {
			return cutValue
		}
		if !w.makeMove(n.ply, m) {
			continue
		}
		tried++
		value := w.searchMove(n, &c, extension, best.value)
		if w.stopped {
			return draw
		}

		best.value = max(best.value, value)
		if value > n.alpha {
			n.alpha, best.move, best.bound = value, m, exact
			if n.pvNode {
				w.updatePV(n.ply, m)
			}
			if value >= n.beta {
				best.bound = lowerBound
			} else if n.depth > 2 && n.depth < 14 && !isMate(value) {
				// One good move is in hand, so the rest are less likely to matter.
				n.depth--
			}
		} else if len(failed) < len(buffer) {
			failed = append(failed, m)
		}
	}
	return w.finishNode(n, best, failed)
}

// searchMove is principal variation search of the move just made. Every move but the
// first gets a reduced null-window search, and a re-search if that beats alpha.
func (w *worker) searchMove(n *node, c *candidate, extension int, best Value) Value {
	ply, depth := n.ply+1, n.depth-1+extension
	if extension > 1 {
		w.frames[ply].doubleExtensions++
	}
	if c.number == 1 {
		return -w.search(ply, depth, -n.beta, -n.alpha, !n.pvNode && !n.cutNode)
	}
	reduced := depth
	if n.depth >= 2 && c.number > 1+oneIf(n.pvNode) {
		reduced = max(1, min(depth-w.reduction(n, c), depth))
	}
	w.frames[ply].reduction = depth - reduced
	value := -w.search(ply, reduced, -n.alpha-1, -n.alpha, reduced < depth || !n.cutNode)
	w.frames[ply].reduction = 0
	if value > n.alpha && reduced < depth {
		// Look deeper at a move that is far better than the best so far, and less deep at one that is barely better.
		if n.ply > 0 {
			depth += oneIf(value > best+Value(35+4*depth)) - oneIf(value < best+6)
		}
		if reduced < depth {
			value = -w.search(ply, depth, -n.alpha-1, -n.alpha, !n.cutNode)
		}
		if c.quiet && value >= n.beta {
			w.frames[n.ply].updateContinuations(c.move, historyBonus(depth)/2)
		}
	}
	if n.pvNode && value > n.alpha {
		value = -w.search(ply, depth, -n.beta, -n.alpha, false)
	}
	return value
}

// finishNode updates the histories and the table, and returns the node's value.
func (w *worker) finishNode(n *node, best nodeResult, failed []board.Move) Value {
	f := &w.frames[n.ply]
	if best.value == -infinite {
		if f.excluded != board.NoMove {
			return n.alpha
		}
		return w.terminalValue(n.ply)
	}
	if best.bound == lowerBound {
		f.cutoffCount++
		// The stored value is only a bound, and a shallow one overshoots.
		if !isMate(best.value) && !isMate(n.beta) && !n.pvNode {
			best.value = (best.value*Value(n.depth) + n.beta) / Value(n.depth+1)
		}
	}
	if best.move != board.NoMove {
		w.history.updateOnCutoff(f, best.move, failed, n.depth+oneIf(f.staticEval <= n.alpha))
	} else if f.playedQuiet && (n.cutNode || n.pvNode) {
		// An expected cut node failed low, so the move that led here was better than thought.
		w.history.updateQuiet(&w.frames[n.ply-1], f.played, historyBonus(n.depth)/2)
	}
	if f.excluded != board.NoMove {
		return best.value
	}

	best.depth, best.ply, best.wasPV = n.depth, n.ply, n.pvNode || n.ttEntry.wasPV()
	w.table.store(f.position.Hash(), best)
	evalWasWrong := best.bound&lowerBound != 0 && best.value > f.staticEval || best.bound&upperBound != 0 && best.value < f.staticEval
	if evalWasWrong && !f.inCheck && (best.move == board.NoMove || !f.position.IsTactical(best.move)) {
		f.updateCorrection(best.value-f.staticEval, n.depth)
	}
	return best.value
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
