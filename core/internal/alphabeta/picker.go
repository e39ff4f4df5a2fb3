package alphabeta

import "rookery/core/board"

type stage uint8

const (
	ttMoveStage stage = iota
	generateTacticalStage
	goodTacticalStage
	killerStage
	generateQuietStage
	quietStage
	badTacticalStage
)

// movePicker returns a position's moves, the most promising first. It generates them in
// stages, since most nodes are cut off by one of the first few.
type movePicker struct {
	stage          stage
	ttMove, killer board.Move
	skipQuiet      bool
	checks         [8]board.Bitboard
	// Moves from next to end are still to pick. Losing captures wait at the front, up to bad.
	next, end    int
	bad, nextBad int
	// Each element has its score in the high bits and its move in the low, so that it compares by score.
	scored    [maxMoves]int64
	generated [maxMoves]board.Move
}

// maxMoves is enough for any set-up position, under King capture too.
const maxMoves = 2 * board.MoveCapacity

func (mp *movePicker) begin(ttMove, killer board.Move, skipQuiet bool) {
	mp.stage, mp.ttMove, mp.killer, mp.skipQuiet = ttMoveStage, ttMove, killer, skipQuiet
	mp.bad, mp.nextBad = 0, 0
}

// pick returns the next move, or NoMove after the last.
func (mp *movePicker) pick(f *frame, h *history) board.Move {
	p := &f.position
	switch mp.stage {
	case ttMoveStage:
		mp.stage = generateTacticalStage
		if m := mp.ttMove; m != board.NoMove && (!mp.skipQuiet || p.IsTactical(m)) && p.Allows(m) {
			return m
		}
		fallthrough
	case generateTacticalStage:
		mp.generateTactical(p, h)
		mp.stage = goodTacticalStage
		fallthrough
	case goodTacticalStage:
		for mp.next < mp.end {
			m := mp.pickBest()
			if SEEAtLeast(p, m, -pieceValue[board.Pawn]/2) && !isUnderpromotion(m) {
				return m
			}
			mp.scored[mp.bad] = int64(m)
			mp.bad++
		}
		fallthrough
	case killerStage:
		mp.stage = generateQuietStage
		if m := mp.killer; !mp.skipQuiet && m != board.NoMove && m != mp.ttMove && !p.IsTactical(m) && p.Allows(m) {
			return m
		}
		fallthrough
	case generateQuietStage:
		if !mp.skipQuiet {
			mp.generateQuiet(f, h)
		}
		mp.stage = quietStage
		fallthrough
	case quietStage:
		if !mp.skipQuiet && mp.next < mp.end {
			return mp.pickBest()
		}
		mp.stage = badTacticalStage
		fallthrough
	default:
		if mp.nextBad == mp.bad {
			return board.NoMove
		}
		mp.nextBad++
		return board.Move(mp.scored[mp.nextBad-1])
	}
}

func isUnderpromotion(m board.Move) bool {
	return m.Promotion() != board.NoKind && m.Promotion() != board.Queen
}

func (mp *movePicker) generateTactical(p *board.Position, h *history) {
	mp.next, mp.end = 0, 0
	for _, m := range p.AppendTacticalMoves(mp.generated[:0]) {
		if m != mp.ttMove {
			mp.add(m, 16*int(captureValue(p, m))+int(*h.ofCapture(p, m)))
		}
	}
}

func (mp *movePicker) generateQuiet(f *frame, h *history) {
	p := &f.position
	mp.checks = checkingSquares(p)
	for _, m := range p.AppendQuietMoves(mp.generated[:0]) {
		if m == mp.ttMove || m == mp.killer {
			continue
		}
		score := h.ofQuiet(f, m)
		// A piece should step out of a lesser one's attack, and not into one.
		unsafe := f.threats.byLesser[p.PieceAt(m.From()).Kind()]
		score += historyMax * (int(unsafe>>m.From()&1) - int(unsafe>>m.To()&1))
		if mp.givesCheck(p, m) && SEEAtLeast(p, m, -pieceValue[board.Pawn]/2) {
			score += historyMax
		}
		mp.add(m, score)
	}
}

// checkingSquares returns, by kind, where a piece of the side to move would attack the other king.
func checkingSquares(p *board.Position) [8]board.Bitboard {
	them := p.Turn().Other()
	king := p.King(them)
	diagonal, straight := board.BishopAttacks(king, p.Occupied()), board.RookAttacks(king, p.Occupied())
	return [8]board.Bitboard{
		board.Pawn: board.PawnAttacks(them, king), board.Knight: board.KnightAttacks(king),
		board.Bishop: diagonal, board.Rook: straight, board.Queen: diagonal | straight,
	}
}

// givesCheck detects only direct checks, and only after generateQuiet.
func (mp *movePicker) givesCheck(p *board.Position, m board.Move) bool {
	return mp.checks[p.PieceAt(m.From()).Kind()].Has(m.To())
}

func (mp *movePicker) add(m board.Move, score int) {
	mp.scored[mp.end%maxMoves] = int64(score)<<16 | int64(m)
	mp.end++
}

func (mp *movePicker) pickBest() board.Move {
	rest := mp.scored[mp.next:mp.end]
	best := rest[0]
	for i := 1; i < len(rest); i++ {
		other := rest[i]
		rest[i], best = min(best, other), max(best, other)
	}
	mp.next++
	return board.Move(best)
}
