package alphabeta

import "rookery/core/board"

// node is one visit to a position: what is asked, and what is known before its moves are tried.
type node struct {
	ply, depth  int
	alpha, beta Value
	// mainLine is true where the exact value matters, and not only its side of beta.
	mainLine bool
	// expectCut is true where one move will probably refute the position.
	expectCut bool
	// improving is true if the side stands better than on its last turn.
	improving bool

	stored      entry
	storedValue Value
	// estimate is the evaluation, or the stored value where that is a better guess.
	estimate Value
}

// search returns a position's value if it lies between alpha and beta, and
// otherwise a bound on it. Once the worker has stopped, the result means nothing.
func (w *worker) search(ply, depth int, alpha, beta Value, expectCut bool) Value {
	if depth <= 0 || ply >= maxPly {
		return w.quiesce(ply, alpha, beta)
	}
	if w.isDraw(ply) {
		return draw
	}
	n := node{ply: ply, depth: min(depth, maxPly-1), mainLine: beta-alpha > 1, expectCut: expectCut}

	// No line from here beats a mate that was found nearer the root.
	n.alpha, n.beta = max(alpha, matedAt(ply)), min(beta, -matedAt(ply+1))
	if n.alpha >= n.beta {
		return n.alpha
	}

	f := &w.frames[ply]
	if f.excluded == board.NoMove {
		if w.recall(&n) {
			return n.storedValue
		}
		w.judge(&n)
		if value, pruned := w.pruneNode(&n); pruned {
			return value
		}
		// Without a remembered move the order is poor, and a shallower search is the cheaper way to get one.
		if n.depth >= 4 && n.stored.move() == board.NoMove && (n.mainLine || expectCut) {
			n.depth--
		}
	}
	return w.tryMoves(&n)
}

// recall looks the position up, and reports whether that answers the question.
func (w *worker) recall(n *node) bool {
	p := &w.frames[n.ply].position
	n.stored = w.table.probe(p.Hash())
	n.storedValue = n.stored.value(n.ply)
	// Near the 50-move rule a stored value may come from a line that is now too slow.
	return !n.mainLine && n.stored.depth() >= n.depth && n.stored.settles(n.storedValue, n.beta) &&
		(p.HalfMoves() < 90 || p.Rules() == board.KingCapture)
}

func (w *worker) judge(n *node) {
	f, next := &w.frames[n.ply], &w.frames[n.ply+1]
	next.killer, w.frames[n.ply+2].refutations = board.NoMove, 0
	if f.inCheck {
		f.standing = noValue
		return
	}
	f.standing = w.evaluate(f)
	n.estimate = f.standing
	if n.stored.settles(n.storedValue, f.standing) && !isMate(n.storedValue) {
		n.estimate = n.storedValue
	}

	n.improving = true
	if n.ply >= 2 && w.frames[n.ply-2].standing != noValue {
		n.improving = f.standing > w.frames[n.ply-2].standing
	} else if n.ply >= 4 && w.frames[n.ply-4].standing != noValue {
		n.improving = f.standing > w.frames[n.ply-4].standing
	}

	// What the last move did to the evaluation says something of that move.
	if parent := &w.frames[n.ply-1]; f.playedQuiet && parent.standing != noValue {
		gained := int(-f.standing - parent.standing + 2*tempoValue)
		w.history.quiet[parent.position.Turn()&1][f.played&4095].adjust(max(-600, min(8*gained, 600)))
	}
}

// tempoValue is roughly what the evaluation gives for being on move.
const tempoValue = 15

// tryMoves searches the position's moves until one refutes it.
func (w *worker) tryMoves(n *node) Value {
	f := &w.frames[n.ply]
	moves := &f.pickers[0]
	if f.excluded != board.NoMove {
		moves = &f.pickers[1]
	}
	moves.begin(n.stored.move(), f.killer, false)

	var room [32]board.Move
	failed, best := room[:0], finding{value: -infinite, bound: atMost}
	for tried := 0; best.bound != atLeast; {
		m := moves.pick(f, &w.history)
		if m == board.NoMove {
			break
		}
		if !f.inCheck && w.overlooks(n.ply, m) {
			// The player takes it that some harmless move is there instead.
			best.value = max(best.value, min(f.standing, n.alpha))
			continue
		}
		c := w.candidateOf(f, m, tried+1)
		if m == f.excluded || best.value > -mateEdge && w.pruneMove(n, &c, moves) {
			continue
		}
		extension, cut, isCut := w.extend(n, m)
		if isCut {
			return cut
		}
		if !w.play(n.ply, m) {
			continue
		}
		tried++
		value := w.searchMove(n, &c, extension)
		if w.stopped {
			return draw
		}

		best.value = max(best.value, value)
		if value > n.alpha {
			n.alpha, best.move, best.bound = value, m, exact
			if n.mainLine {
				w.extendLine(n.ply, m)
			}
			if value >= n.beta {
				best.bound = atLeast
			}
		} else if len(failed) < len(room) {
			failed = append(failed, m)
		}
	}
	return w.conclude(n, best, failed)
}

// searchMove searches the position just entered. After the first move it only
// asks, less deeply, whether this one is better, and looks closer if it seems so.
func (w *worker) searchMove(n *node, c *candidate, extension int) Value {
	ply, depth := n.ply+1, n.depth-1+extension
	if extension > 1 {
		w.frames[ply].doubleExtensions++
	}
	if c.number == 1 {
		return -w.search(ply, depth, -n.beta, -n.alpha, !n.mainLine && !n.expectCut)
	}
	// A handicap's biases are fair only among first moves of equal depth.
	reduced := depth
	if n.depth >= 2 && c.number > 1+oneIf(n.mainLine) && (w.handicap == nil || n.ply > 0) {
		reduced = max(1, min(depth-w.reduction(n, c), depth))
	}
	value := -w.search(ply, reduced, -n.alpha-1, -n.alpha, reduced < depth || !n.expectCut)
	if value > n.alpha && reduced < depth {
		value = -w.search(ply, depth, -n.alpha-1, -n.alpha, !n.expectCut)
	}
	if n.mainLine && value > n.alpha {
		value = -w.search(ply, depth, -n.beta, -n.alpha, false)
	}
	return value
}

// conclude learns from a finished node and returns its value.
func (w *worker) conclude(n *node, best finding, failed []board.Move) Value {
	f := &w.frames[n.ply]
	if best.value == -infinite {
		if f.excluded != board.NoMove {
			return n.alpha
		}
		return w.withoutMoves(n.ply)
	}
	if best.bound == atLeast {
		f.refutations++
		w.history.reward(f, best.move, failed, n.depth)
	} else if best.bound == atMost && f.playedQuiet && n.expectCut {
		// The move that led here was expected to fail, and has held.
		w.history.adjustQuiet(&w.frames[n.ply-1], f.played, meritBonus(n.depth)/2)
	}
	if f.excluded != board.NoMove {
		return best.value
	}

	best.depth, best.ply, best.onMainLine = n.depth, n.ply, n.mainLine || n.stored.onMainLine()
	w.table.store(f.position.Hash(), best)
	disproves := best.bound&atLeast != 0 && best.value > f.standing || best.bound&atMost != 0 && best.value < f.standing
	if disproves && !f.inCheck && (best.move == board.NoMove || !f.position.IsTactical(best.move)) {
		w.history.correct(f, best.value-f.standing, n.depth)
	}
	return best.value
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
