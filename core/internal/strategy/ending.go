package strategy

import "rookery/core/board"

// centrality is 0 in a corner and 6 on the four middle squares.
func centrality(square board.Square) int {
	const last = 7
	file, rank := int(square.File()), int(square.Rank())
	return min(file, last-file) + min(rank, last-rank)
}

// kingActivity grows as the king nears the centre and the other side's pawns.
func kingActivity(p *board.Position, side board.Color) weight {
	const perStep, far = 12, 7
	king, nearest := p.King(side), far
	if king == board.NoSquare {
		return 0
	}
	for pawn := range p.Pieces(side.Other(), board.Pawn).All() {
		nearest = min(nearest, board.Distance(king, pawn))
	}
	return perStep * weight(centrality(king)+far-nearest)
}

// kingWeight is what an active king is worth, which is more the fewer pieces are left.
func (v view) kingWeight(p *board.Position) weight {
	const noticed, amongPawns = 35, 30
	gain := v.gain(kingActivity)
	switch {
	case !isEnding(p) || gain <= 0:
		return 0
	case p.MinorsAndMajors().Count() <= 2:
		return gain + noticed + amongPawns
	default:
		return gain + noticed
	}
}

func (v view) activeKing(at int) Point {
	step := v.line[at]
	if kindOf(step) != board.King || captures(step) || kingActivity(step.After, v.side) <= kingActivity(step.Before, v.side) {
		return Point{}
	}
	// If the king moves in the other line too, it must be the direction that differs.
	if at < len(v.other) && kindOf(v.other[at]) == board.King && kingActivity(v.other[at].After, v.side) >= kingActivity(v.other[at].Before, v.side) {
		return pointOf(ActiveKing, step, v.kingWeight(step.Before)/3)
	}
	return pointOf(ActiveKing, step, v.kingWeight(step.Before))
}

// kingRetreats is found where the king steps away from the play, and the best line has it nearer.
func (c Contrast) kingRetreats() Point {
	step, side := c.Played[0], c.mover()
	if kindOf(step) != board.King || captures(step) || kingActivity(step.After, side) >= kingActivity(step.Before, side) ||
		kingActivity(step.After, side) >= kingActivity(c.Best[0].After, side) || centrality(step.Move.To()) > centrality(step.Move.From()) {
		return Point{}
	}
	return pointOf(KingRetreats, step, c.missed().kingWeight(step.Before))
}

// behindPawn is found where a rook gets behind a passed pawn of either side.
func (v view) behindPawn(at int) Point {
	const worth = 70
	step := v.line[at]
	rook := step.Move.Landing()
	if kindOf(step) != board.Rook || !isEnding(step.After) || rook.File() == step.Move.From().File() || v.isTraded(at) {
		return Point{}
	}
	for pawn := range (step.After.AttacksFrom(rook) & rook.File().Squares() & step.After.OfKind(board.Pawn)).All() {
		if owner := step.After.PieceAt(pawn).Color(); isPassed(step.After, owner, pawn) && !pawn.RanksAhead(owner).Has(rook) {
			return pointOf(BehindPawn, step, worth, pawn)
		}
	}
	return Point{}
}

// HasOpposition reports whether, with only pawns left, the kings face each other across one square.
// It belongs to the side that has just moved.
func HasOpposition(p *board.Position) bool {
	white, black := p.King(board.White), p.King(board.Black)
	if white == board.NoSquare || black == board.NoSquare || p.MinorsAndMajors() != 0 {
		return false
	}
	return board.Distance(white, black) == 2 && (white.File() == black.File() || white.Rank() == black.Rank())
}

func (v view) opposition(at int) Point {
	const worth = 200
	step := v.line[at]
	if kindOf(step) != board.King || !HasOpposition(step.After) || at < len(v.other) && kindOf(v.other[at]) == board.King && HasOpposition(v.other[at].After) {
		return Point{}
	}
	return pointOf(Opposition, step, worth)
}
