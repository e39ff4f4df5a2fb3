package strategy

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
)

func nearFiles(square board.Square) board.Bitboard {
	return square.File().Neighbours() | square.File().Squares()
}

func isPassed(p *board.Position, side board.Color, pawn board.Square) bool {
	return p.Pieces(side, board.Pawn).Has(pawn) && p.WouldBePassed(side, pawn)
}

func passedPawns(p *board.Position, side board.Color) (sum weight) {
	byRank := [...]weight{0, 15, 20, 35, 60, 110, 180, 0}
	for pawn := range p.Pieces(side, board.Pawn).All() {
		if isPassed(p, side, pawn) {
			sum += byRank[tactics.RelativeRank(side, pawn)]
		}
	}
	// A pawn that has promoted must not count as a loss.
	return sum + byRank[6]*weight(max(0, p.Pieces(side, board.Queen).Count()-1))
}

func (v view) passedPawn(at int) Point {
	const noticed, fifth = 20, 4
	step, gain := v.line[at], v.gain(passedPawns)
	switch landing := step.Move.Landing(); {
	case gain < noticed || v.isTraded(at) && !captures(step):
		return Point{}
	case isPassed(step.Before, v.side, step.Move.From()) && isPassed(step.After, v.side, landing):
		return pointOf(PassedPush, step, gain+noticed)
	}
	after := settled(v.line, at+1)
	for pawn := range after.Pieces(v.side, board.Pawn).All() {
		isNew := pawn == step.Move.Landing() || step.Before.Pieces(v.side, board.Pawn).Has(pawn) && !isPassed(step.Before, v.side, pawn)
		if isNew && isPassed(after, v.side, pawn) && (isEnding(after) || tactics.RelativeRank(v.side, pawn) >= fifth && v.movesLater(pawn, at)) {
			return pointOf(PassedPawn, step, gain+noticed).on(pawn)
		}
	}
	return Point{}
}

func (v view) movesLater(square board.Square, at int) bool {
	return slices.ContainsFunc(v.line[at+1:min(len(v.line), at+horizons[1]+1)], func(s tactics.Step) bool { return s.Mover() == v.side && s.Move.From() == square })
}

func isolated(p *board.Position, side board.Color) (weak board.Bitboard) {
	pawns := p.Pieces(side, board.Pawn)
	for pawn := range pawns.All() {
		if pawns&pawn.File().Neighbours() == 0 && !isPassed(p, side, pawn) {
			weak |= pawn.Bit()
		}
	}
	return weak
}

func doubled(p *board.Position, side board.Color) (weak board.Bitboard) {
	pawns := p.Pieces(side, board.Pawn)
	for pawn := range pawns.All() {
		if pawns&pawn.File().Squares()&^pawn.RanksAhead(side)&^pawn.Bit() != 0 {
			weak |= pawn.Bit()
		}
	}
	return weak
}

func soundPawns(p *board.Position, side board.Color) weight {
	const each = 25
	return -each * weight(isolated(p, side).Count()+doubled(p, side).Count())
}

// newWeakness returns a pawn of a side that is weak in one position, on a file that had no such pawn in an earlier one.
func newWeakness(before, after *board.Position, side board.Color, weak func(*board.Position, board.Color) board.Bitboard) (board.Square, bool) {
	for pawn := range weak(after, side).All() {
		if weak(before, side)&pawn.File().Squares() == 0 {
			return pawn, true
		}
	}
	return board.NoSquare, false
}

// weakened names a weakness that one or two steps leave in the pawns of the side that the view is against.
func (v view) weakened(at int, ifDoubled, ifIsolated Feature) Point {
	const noticed, most = 15, 45
	step, gain := v.line[at], min(most, v.gain(against(soundPawns)))
	if gain < noticed {
		return Point{}
	}
	after := settled(v.line, at+1)
	later := settled(v.line, horizons[1])
	if pawn, found := newWeakness(step.Before, after, v.side.Other(), doubled); found && doubled(later, v.side.Other())&pawn.File().Squares() != 0 {
		return pointOf(ifDoubled, step, gain+noticed).on(pawn)
	}
	if pawn, found := newWeakness(step.Before, after, v.side.Other(), isolated); found && isolated(later, v.side.Other())&pawn.File().Squares() != 0 {
		return pointOf(ifIsolated, step, gain+noticed).on(pawn)
	}
	return Point{}
}

func (v view) weakPawn(at int) Point { return v.weakened(at, Doubles, Isolates) }

func (c Contrast) ownWeakPawn() Point {
	if step := c.Played[0]; kindOf(step) != board.Pawn || !captures(step) {
		return Point{}
	}
	return c.allowed().weakened(0, OwnDoubled, OwnIsolated)
}

// isHole reports whether no pawn of a side can ever attack a square.
func isHole(p *board.Position, side board.Color, square board.Square) bool {
	return p.Pieces(side, board.Pawn)&square.File().Neighbours()&square.RanksAhead(side.Other()) == 0
}

func isOutpost(p *board.Position, side board.Color, square board.Square) bool {
	const fourth, sixth, fewestPawns = 3, 5, 3
	kind, rank := p.PieceAt(square).Kind(), tactics.RelativeRank(side, square)
	supported := board.PawnAttacks(side.Other(), square)&p.Pieces(side, board.Pawn) != 0
	return p.Side(side).Has(square) && (kind == board.Knight && (supported || rank > fourth) || kind == board.Bishop && supported) && rank >= fourth && rank <= sixth &&
		square.File().Neighbours().Count() > 8 && isHole(p, side.Other(), square) && p.Pieces(side.Other(), board.Pawn).Count() >= fewestPawns
}

func outposts(p *board.Position, side board.Color) (sum weight) {
	const each = 50
	for piece := range pieces(p, side).All() {
		if isOutpost(p, side, piece) {
			sum += each
		}
	}
	return sum
}

func (v view) outpost(at int) Point {
	const noticed = 15
	step, gain := v.line[at], v.gain(outposts)
	if gain <= 0 || !isOutpost(step.After, v.side, step.Move.Landing()) || v.isTraded(at) {
		return Point{}
	}
	return pointOf(Outpost, step, gain+noticed)
}

// weakSquare is found where a pawn move gives up a square for good, and a piece soon goes there.
func (c Contrast) weakSquare() Point {
	const worth, soon = 75, 6
	step, side := c.Played[0], c.mover()
	for at := 1; at < min(soon, len(c.Played)) && kindOf(step) == board.Pawn; at += 2 {
		entry := c.Played[at]
		square := entry.Move.Landing()
		enters := kindOf(entry) != board.Pawn && !captures(entry) && tactics.RelativeRank(side.Other(), square) >= 3 && !c.allowed().isInOther(at)
		if enters && !isHole(step.Before, side, square) && isHole(step.After, side, square) {
			point := pointOf(WeakSquare, entry, worth-weight(5*at))
			point.At = at
			return point
		}
	}
	return Point{}
}

// centre is found where a pawn strikes at another, or takes ground in the middle.
func (v view) centre(at int) Point {
	const strike, perRank, middleFiles = 50, 12, board.Bitboard(0x3c3c3c3c3c3c3c3c)
	step := v.line[at]
	landing := step.Move.Landing()
	if kindOf(step) != board.Pawn || captures(step) {
		return Point{}
	}
	rank := tactics.RelativeRank(v.side, landing)
	if struck := step.After.AttacksFrom(landing) & step.After.Pieces(v.side.Other(), board.Pawn); struck != 0 {
		if !middleFiles.Has(landing) {
			return pointOf(PawnBreak, step, strike*2/3, struck.First())
		}
		return pointOf(PawnBreak, step, strike, struck.First())
	}
	if isCentral(landing) && rank >= 3 && !isEnding(step.After) && !v.isTraded(at) {
		return pointOf(Centre, step, perRank*weight(rank))
	}
	return Point{}
}
