package alphabeta

import "rookery/core/board"

// pruneNode tries the cheap ways to show that a position's moves need no full search.
func (w *worker) pruneNode(n *node) (Value, bool) {
	f := &w.frames[n.ply]
	if n.pvNode || f.inCheck || isMate(n.beta) {
		return 0, false
	}
	// Reverse futility pruning: too far above beta for the remaining depth to change it.
	if n.depth <= 8 && n.estimate-Value(70*(n.depth-oneIf(n.improving))+10) >= n.beta {
		return (n.estimate + n.beta) / 2, true
	}
	// Razoring: so far below alpha that only a capture could help.
	if n.depth <= 3 && n.estimate+Value(100+180*n.depth) <= n.alpha {
		value := w.quiesce(n.ply, n.alpha, n.beta)
		if value <= n.alpha {
			return value, true
		}
	}
	if value, pruned := w.nullMove(n); pruned {
		return value, true
	}
	return w.probCut(n)
}

func hasPieces(p *board.Position) bool {
	return p.Side(p.Turn())&p.MinorsAndMajors() != 0
}

// nullMove prunes a node that still beats beta when the opponent moves twice. It is
// skipped with only pawns left, because zugzwang is then common.
func (w *worker) nullMove(n *node) (Value, bool) {
	f := &w.frames[n.ply]
	if n.depth < 3 || !n.cutNode || n.estimate < n.beta || f.staticEval < n.beta-Value(20*n.depth)+100 ||
		f.played == board.NoMove || !hasPieces(&f.position) {
		return 0, false
	}
	w.makeNullMove(n.ply)
	reduction := 4 + n.depth/3 + min(3, int(n.estimate-n.beta)/180)
	value := -w.search(n.ply+1, n.depth-reduction, -n.beta, -n.alpha, !n.cutNode)
	if value >= mateThreshold {
		value = n.beta
	}
	return value, value >= n.beta
}

// probCut prunes a node in which a capture beats beta by a wide margin in a shallow search.
func (w *worker) probCut(n *node) (Value, bool) {
	const reduction = 4
	probCutBeta := n.beta + 180 - Value(40*oneIf(n.improving))
	if n.depth <= reduction || n.ttEntry.depth() > n.depth-reduction && n.ttValue < probCutBeta {
		return 0, false
	}
	f := &w.frames[n.ply]
	moves := &f.pickers[0]
	moves.begin(n.ttEntry.move(), board.NoMove, true)
	for m := moves.pick(f, &w.history); m != board.NoMove && moves.stage != badTacticalStage; m = moves.pick(f, &w.history) {
		if !SEEAtLeast(&f.position, m, (probCutBeta-f.staticEval)*3/4) || !w.makeMove(n.ply, m) {
			continue
		}
		value := -w.quiesce(n.ply+1, -probCutBeta, -probCutBeta+1)
		if value >= probCutBeta {
			value = -w.search(n.ply+1, n.depth-reduction, -probCutBeta, -probCutBeta+1, !n.cutNode)
		}
		if w.stopped {
			return draw, true
		}
		if value >= probCutBeta {
			w.table.store(f.position.Hash(), nodeResult{m, value, n.depth - reduction + 1, n.ply, lowerBound, n.ttEntry.wasPV()})
			return value, true
		}
	}
	return 0, false
}

// pruneMove applies late move, futility, history and SEE pruning, and reports whether to
// skip the move.
func (w *worker) pruneMove(n *node, c *candidate, moves *movePicker) bool {
	f := &w.frames[n.ply]
	p := &f.position
	if !hasPieces(p) {
		return false
	}
	if !c.quiet {
		return moves.stage == badTacticalStage && !SEEAtLeast(p, c.move, Value(-95*n.depth-c.historyScore/64))
	}

	depth := max(0, n.depth-(lateMoveReduction(n.depth, c.number)-c.historyScore/10)/onePly)
	lateMove := c.number > (3+n.depth*n.depth)/(2-oneIf(n.improving))
	futile := !f.inCheck && depth <= 8 && f.staticEval+Value(90+95*depth) <= n.alpha
	if moves.stage == quietStage && moves.givesCheck(p, c.move) && !lateMove {
		return !SEEAtLeast(p, c.move, Value(-130*n.depth))
	}
	if lateMove || futile {
		// A futile killer must not skip the quiet moves: the checks among them are still to come.
		moves.skipQuiet = lateMove || moves.stage == quietStage
		return true
	}
	return n.depth <= 5 && c.historyScore < -4000*n.depth || !SEEAtLeast(p, c.move, Value(-22*depth*depth))
}
