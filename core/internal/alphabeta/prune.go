package alphabeta

import "rookery/core/board"

// pruneNode tries the cheap ways to show that a position's moves need no full search.
func (w *worker) pruneNode(n *node) (Value, bool) {
	f := &w.frames[n.ply]
	if n.mainLine || f.inCheck || isMate(n.beta) || w.isPlainSight(n.ply) {
		return 0, false
	}
	// So far ahead that the few moves left will not change it.
	if n.depth <= 8 && n.estimate-Value(70*(n.depth-oneIf(n.improving))+10) >= n.beta {
		return (n.estimate + n.beta) / 2, true
	}
	// So far behind that only a capture could help.
	if n.depth <= 3 && n.estimate+Value(100+180*n.depth) <= n.alpha {
		if value := w.quiesce(n.ply, n.alpha, n.beta); value <= n.alpha {
			return value, true
		}
	}
	if value, holds := w.holdsAfterPassing(n); holds {
		return value, true
	}
	return w.winsByCapture(n)
}

func hasPieces(p *board.Position) bool {
	return p.Side(p.Turn())&^p.OfKind(board.Pawn)&^p.OfKind(board.King) != 0
}

// holdsAfterPassing shows a position good enough even if the other side moves
// twice. With pawns alone that proves nothing, as having to move often loses.
func (w *worker) holdsAfterPassing(n *node) (Value, bool) {
	f := &w.frames[n.ply]
	if n.depth < 3 || n.estimate < n.beta || f.standing < n.beta-Value(20*n.depth)+100 ||
		f.played == board.NoMove || !hasPieces(&f.position) {
		return 0, false
	}
	w.pass(n.ply)
	reduction := 4 + n.depth/3 + min(3, int(n.estimate-n.beta)/180)
	value := -w.search(n.ply+1, n.depth-reduction, -n.beta, -n.alpha, !n.expectCut)
	if value >= mateEdge {
		value = n.beta
	}
	return value, value >= n.beta
}

// winsByCapture looks for a capture that beats beta by far in a shallow search.
func (w *worker) winsByCapture(n *node) (Value, bool) {
	const saved = 4
	target := n.beta + 180 - Value(40*oneIf(n.improving))
	if n.depth <= saved || n.stored.depth() > n.depth-saved && n.storedValue < target {
		return 0, false
	}
	f := &w.frames[n.ply]
	moves := &f.pickers[0]
	moves.begin(n.stored.move(), board.NoMove, true)
	for m := moves.pick(f, &w.history); m != board.NoMove && moves.stage != badTacticalStage; m = moves.pick(f, &w.history) {
		if w.overlooks(n.ply, m) || !ExchangeReaches(&f.position, m, target-f.standing) || !w.play(n.ply, m) {
			continue
		}
		value := -w.quiesce(n.ply+1, -target, -target+1)
		if value >= target {
			value = -w.search(n.ply+1, n.depth-saved, -target, -target+1, !n.expectCut)
		}
		if w.stopped {
			return draw, true
		}
		if value >= target {
			w.table.store(f.position.Hash(), finding{m, value, n.depth - saved + 1, n.ply, atLeast, n.stored.onMainLine()})
			return value, true
		}
	}
	return 0, false
}

// pruneMove reports whether a move is too unpromising to search.
func (w *worker) pruneMove(n *node, c *candidate, moves *picker) bool {
	f := &w.frames[n.ply]
	p := &f.position
	if !hasPieces(p) || w.isPlainSight(n.ply) {
		return false
	}
	if !c.quiet {
		return moves.stage == badTacticalStage && !ExchangeReaches(p, c.move, Value(-95*n.depth-c.merit/64))
	}

	depth := max(0, n.depth-(lateness(n.depth, c.number)-c.merit/10)/wholePly)
	tooLate := c.number > (3+n.depth*n.depth)/(2-oneIf(n.improving))
	hopeless := !f.inCheck && depth <= 8 && f.standing+Value(90+95*depth) <= n.alpha
	if moves.stage == quietStage && moves.givesCheck(p, c.move) && !tooLate {
		return !ExchangeReaches(p, c.move, Value(-130*n.depth))
	}
	if tooLate || hopeless {
		// The killer comes before the checks, which still get their turn.
		moves.skipQuiet = tooLate || moves.stage == quietStage
		return true
	}
	return n.depth <= 5 && c.merit < -4000*n.depth || !ExchangeReaches(p, c.move, Value(-22*depth*depth))
}
