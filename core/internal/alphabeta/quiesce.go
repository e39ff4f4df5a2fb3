package alphabeta

import "rookery/core/board"

// quiesce is the quiescence search. It tries captures and check evasions, so that no
// position is evaluated in the middle of an exchange.
func (w *worker) quiesce(ply int, alpha, beta Value) Value {
	f := &w.frames[ply]
	p := &f.position
	w.selDepth = max(w.selDepth, ply)
	if ply >= maxPly || w.isDraw(ply) {
		return draw
	}
	n := node{ply: ply, beta: beta, pvNode: beta-alpha > 1}
	if w.probeTable(&n) {
		return n.ttValue
	}

	best := nodeResult{value: matedAt(ply), ply: ply, bound: upperBound, wasPV: n.ttEntry.wasPV()}
	if !f.inCheck {
		// A king alone is easily stalemated, and the evaluation cannot see that.
		if p.Side(p.Turn()) == p.King(p.Turn()).Bit() && !p.HasMoves() {
			return draw
		}
		best.value = f.correctedEval()
		if n.ttEntry.boundHolds(n.ttValue, best.value) && !isMate(n.ttValue) {
			best.value = n.ttValue
		}
		if best.value >= beta {
			return towardsBeta(best.value, beta)
		}
		alpha = max(alpha, best.value)
	} else {
		f.threats.find(p)
	}

	futilityValue := best.value + 130
	moves := &f.pickers[0]
	moves.begin(n.ttEntry.move(), board.NoMove, !f.inCheck)
	for m, tried := moves.pick(f, &w.history), 0; m != board.NoMove; m = moves.pick(f, &w.history) {
		if best.value > -mateThreshold {
			if moves.stage > goodTacticalStage || tried >= 2 && !n.pvNode {
				break
			}
			if !f.inCheck && futilityValue <= alpha && !SEEAtLeast(p, m, 1) {
				best.value = max(best.value, futilityValue)
				continue
			}
		}
		if !w.makeMove(ply, m) {
			continue
		}
		tried++
		value := -w.quiesce(ply+1, -beta, -alpha)
		if w.stopped {
			return draw
		}
		best.value = max(best.value, value)
		if value > alpha {
			alpha, best.move = value, m
			if n.pvNode {
				w.updatePV(ply, m)
			}
			if value >= beta {
				best.value, best.bound = towardsBeta(value, beta), lowerBound
				break
			}
		}
	}
	w.table.store(p.Hash(), best)
	return best.value
}

// towardsBeta halves the margin of a cutoff, since a value without a full search overshoots.
func towardsBeta(value, beta Value) Value {
	if isMate(value) || isMate(beta) {
		return value
	}
	return (value + beta) / 2
}
