package alphabeta

import "rookery/core/board"

type stage uint8

const (
	rememberedStage stage = iota
	listTacticalStage
	goodTacticalStage
	killerStage
	listQuietStage
	quietStage
	badTacticalStage
)

// picker hands out a position's moves, the likeliest first. It lists them in
// stages, since most positions are refuted by one of the first few.
type picker struct {
	stage              stage
	remembered, killer board.Move
	skipQuiet          bool
	checks             [8]board.Bitboard
	// Moves from next to end are still to pick. Losing captures wait at the front, up to bad.
	next, end    int
	bad, nextBad int
	// Each candidate is its rank above its move, so that comparing them compares the ranks.
	candidates [moveRoom]int64
	listed     [moveRoom]board.Move
}

// moveRoom holds the moves of any set-up position, under King capture too.
const moveRoom = 2 * board.MoveCapacity

func (k *picker) begin(remembered, killer board.Move, skipQuiet bool) {
	k.stage, k.remembered, k.killer, k.skipQuiet = rememberedStage, remembered, killer, skipQuiet
	k.bad, k.nextBad = 0, 0
}

// pick returns the next move, or NoMove after the last.
func (k *picker) pick(f *frame, h *history) board.Move {
	p := &f.position
	switch k.stage {
	case rememberedStage:
		k.stage = listTacticalStage
		if m := k.remembered; m != board.NoMove && (!k.skipQuiet || p.IsTactical(m)) && p.Allows(m) {
			return m
		}
		fallthrough
	case listTacticalStage:
		k.listTactical(p, h)
		k.stage = goodTacticalStage
		fallthrough
	case goodTacticalStage:
		for k.next < k.end {
			m := k.takeBest()
			if ExchangeReaches(p, m, -worth[board.Pawn]/2) && !isUnderpromotion(m) {
				return m
			}
			k.candidates[k.bad] = int64(m)
			k.bad++
		}
		fallthrough
	case killerStage:
		k.stage = listQuietStage
		if m := k.killer; !k.skipQuiet && m != board.NoMove && m != k.remembered && !p.IsTactical(m) && p.Allows(m) {
			return m
		}
		fallthrough
	case listQuietStage:
		if !k.skipQuiet {
			k.listQuiet(f, h)
		}
		k.stage = quietStage
		fallthrough
	case quietStage:
		if !k.skipQuiet && k.next < k.end {
			return k.takeBest()
		}
		k.stage = badTacticalStage
		fallthrough
	default:
		if k.nextBad == k.bad {
			return board.NoMove
		}
		k.nextBad++
		return board.Move(k.candidates[k.nextBad-1])
	}
}

func isUnderpromotion(m board.Move) bool {
	return m.Promotion() != board.NoKind && m.Promotion() != board.Queen
}

func (k *picker) listTactical(p *board.Position, h *history) {
	k.next, k.end = 0, 0
	for _, m := range p.AppendTacticalMoves(k.listed[:0]) {
		if m != k.remembered {
			k.offer(m, 16*int(gain(p, m))+int(*h.ofCapture(p, m)))
		}
	}
}

func (k *picker) listQuiet(f *frame, h *history) {
	p := &f.position
	var pawnGuarded board.Bitboard
	for pawns := p.Pieces(p.Turn().Other(), board.Pawn); pawns != 0; pawns &= pawns - 1 {
		pawnGuarded |= board.PawnAttacks(p.Turn().Other(), pawns.First())
	}
	pieces := p.Occupied() &^ p.OfKind(board.Pawn)
	k.checks = checkingSquares(p)
	for _, m := range p.AppendQuietMoves(k.listed[:0]) {
		if m == k.remembered || m == k.killer {
			continue
		}
		rank := h.ofQuiet(f, m)
		// A piece should step out of a pawn's attack, and not into one.
		if pieces.Has(m.From()) {
			rank += meritLimit * (int(pawnGuarded>>m.From()&1) - int(pawnGuarded>>m.To()&1))
		}
		if k.givesCheck(p, m) && ExchangeReaches(p, m, -worth[board.Pawn]/2) {
			rank += meritLimit
		}
		k.offer(m, rank)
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

// givesCheck knows of direct checks alone, and only once the quiet moves are listed.
func (k *picker) givesCheck(p *board.Position, m board.Move) bool {
	return k.checks[p.PieceAt(m.From()).Kind()].Has(m.To())
}

func (k *picker) offer(m board.Move, rank int) {
	k.candidates[k.end%moveRoom] = int64(rank)<<16 | int64(m)
	k.end++
}

func (k *picker) takeBest() board.Move {
	rest := k.candidates[k.next:k.end]
	best := rest[0]
	for i := 1; i < len(rest); i++ {
		other := rest[i]
		rest[i], best = min(best, other), max(best, other)
	}
	k.next++
	return board.Move(best)
}
