package alphabeta

import "rookery/core/board"

// quiesce plays out captures and answers to check, so that no position is
// judged in the middle of an exchange.
func (w *worker) quiesce(ply int, alpha, beta Value) Value {
	f := &w.frames[ply]
	p := &f.position
	w.deepest = max(w.deepest, ply)
	if ply >= maxPly || w.isDraw(ply) {
		return draw
	}
	n := node{ply: ply, beta: beta, mainLine: beta-alpha > 1}
	if w.recall(&n) {
		return n.storedValue
	}

	best := finding{value: matedAt(ply), ply: ply, bound: atMost, onMainLine: n.stored.onMainLine()}
	if !f.inCheck {
		// A king alone is easily stalemated, and the evaluation cannot see that.
		if p.Side(p.Turn()) == p.King(p.Turn()).Bit() && !p.HasMoves() {
			return draw
		}
		best.value = w.evaluate(f)
		if n.stored.settles(n.storedValue, best.value) && !isMate(n.storedValue) {
			best.value = n.storedValue
		}
		if best.value >= beta {
			return best.value
		}
		alpha = max(alpha, best.value)
	}

	hope := best.value + 130
	moves := &f.pickers[0]
	moves.begin(n.stored.move(), board.NoMove, !f.inCheck)
	for m := moves.pick(f, &w.history); m != board.NoMove; m = moves.pick(f, &w.history) {
		if best.value > -mateEdge {
			if moves.stage > goodTacticalStage {
				break
			}
			if w.overlooks(ply, m) {
				continue
			}
			if !f.inCheck && hope <= alpha && !ExchangeReaches(p, m, 1) {
				best.value = max(best.value, hope)
				continue
			}
		}
		if !w.play(ply, m) {
			continue
		}
		value := -w.quiesce(ply+1, -beta, -alpha)
		if w.stopped {
			return draw
		}
		best.value = max(best.value, value)
		if value > alpha {
			alpha, best.move = value, m
			if n.mainLine {
				w.extendLine(ply, m)
			}
			if value >= beta {
				best.bound = atLeast
				break
			}
		}
	}
	w.table.store(p.Hash(), best)
	return best.value
}
