package strategy

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
)

// kingZone is a side's king and the squares round it.
func kingZone(p *board.Position, side board.Color) board.Bitboard {
	king := p.King(side)
	if king == board.NoSquare {
		return 0
	}
	return board.KingAttacks(king) | king.Bit()
}

// shelter is a side's pawns on its king's file and those beside it, up to two ranks ahead.
func shelter(p *board.Position, side board.Color) (pawns board.Bitboard) {
	king := p.King(side)
	for pawn := range p.Pieces(side, board.Pawn).All() {
		if king != board.NoSquare && nearFiles(king).Has(pawn) && board.Distance(pawn, king) <= 2 && tactics.RelativeRank(side, pawn) >= tactics.RelativeRank(side, king) {
			pawns |= pawn.Bit()
		}
	}
	return pawns
}

// canAttack reports whether a side has the force for an attack on the king.
func canAttack(p *board.Position, side board.Color) bool {
	return p.Pieces(side, board.Queen) != 0 || pieces(p, side).Count() >= 3 && p.Pieces(side, board.Rook) != 0
}

// kingPressure grows with the pieces that bear on the other king, and with the gaps in its shelter.
func kingPressure(p *board.Position, side board.Color) (sum weight) {
	const perPiece, perSquare, perGap, fullShelter = 20, 8, 20, 3
	zone := kingZone(p, side.Other())
	for piece := range pieces(p, side).All() {
		if hit := p.AttacksFrom(piece) & zone; hit != 0 {
			sum += perPiece + perSquare*weight(hit.Count())
		}
	}
	if !canAttack(p, side) {
		return sum / 3
	}
	return sum + perGap*weight(max(0, fullShelter-shelter(p, side.Other()).Count()))
}

func attackersOfKing(p *board.Position, side board.Color) (count int) {
	for piece := range pieces(p, side).All() {
		if p.AttacksFrom(piece)&kingZone(p, side.Other()) != 0 {
			count++
		}
	}
	return count
}

func checksBy(line tactics.Line, side board.Color) (count int) {
	for _, step := range line[:min(len(line), horizons[1]+1)] {
		if step.Mover() == side && step.Checks() {
			count++
		}
	}
	return count
}

// attackGain is how much stronger the side's attack on the king is in its line.
func (v view) attackGain() weight {
	const perCheck = 25
	return v.gain(kingPressure) + perCheck*weight(checksBy(v.line, v.side)-checksBy(v.other, v.side))
}

func (v view) attack(at int) Point {
	const forcing, mate = 25, 110
	step, gain := v.line[at], v.attackGain()
	defender := v.side.Other()
	king, landing := step.After.King(defender), step.Move.Landing()
	if king == board.NoSquare {
		return Point{}
	}
	if move, threatens := step.MateThreat(); threatens && !v.couldMate(at) {
		return pointOf(MateThreat, step, max(0, gain)+mate, king).on(move.Landing())
	}
	if at == v.first && step.Checks() && at+2 < len(v.line) && v.line[at+2].Checks() && gain > 0 {
		return pointOf(Checks, step, gain+forcing, king)
	}
	if gain <= 0 || !canAttack(step.After, v.side) {
		return Point{}
	}
	aimed := step.After.AttacksFrom(landing) & kingZone(step.After, defender) &^ step.Before.AttacksFrom(step.Move.From())
	switch {
	case shelter(step.Before, defender).Has(step.Move.To()) && !v.takesBack(at):
		return pointOf(ShelterTaken, step, gain+2*forcing, king).taking(step)
	case captures(step) && !isSafe(step) && v.isTraded(at) && board.Distance(landing, king) <= 3:
		return pointOf(SacrificeAttack, step, gain+2*forcing, king).taking(step)
	case step.Checks() && at+1 < len(v.line) && kindOf(v.line[at+1]) == board.King && !captures(v.line[at+1]):
		return pointOf(KingMoves, step, gain+forcing, king).on(v.line[at+1].Move.To())
	case kindOf(step) == board.Pawn && step.After.AttacksFrom(landing)&shelter(step.After, defender) != 0:
		return pointOf(PawnStorm, step, gain+forcing, (step.After.AttacksFrom(landing) & shelter(step.After, defender)).First())
	case isPiece(kindOf(step)) && aimed&^king.Bit() != 0 && !v.isTraded(at) && !step.Checks() && attackersOfKing(step.After, v.side) > 1:
		return pointOf(Attack, step, gain, king).on((aimed &^ king.Bit()).First())
	default:
		return Point{}
	}
}

// couldMate reports whether the side threatened mate before a step already.
func (v view) couldMate(at int) bool {
	if at < 2 {
		return false
	}
	_, threatened := v.line[at-2].MateThreat()
	return threatened
}

// isTraded reports whether the piece that a step moves is taken at once.
func (v view) isTraded(at int) bool {
	return at+1 < len(v.line) && v.line[at+1].Move.To() == v.line[at].Move.Landing()
}

func (c Contrast) opensShelter() Point {
	const perRank = 20
	step, side, gain := c.Played[0], c.mover(), c.allowed().attackGain()
	king := step.Before.King(side)
	if !shelter(step.Before, side).Has(step.Move.From()) || !canAttack(step.After, side.Other()) || gain < perRank || c.Best[0].Move.From() == step.Move.From() {
		return Point{}
	}
	// In the centre only the pawn that covers the king's diagonal is its shelter, and further up the board none is.
	if isCentral(king) && isCentral(step.Move.From()) || tactics.RelativeRank(side, king) > 1 {
		return Point{}
	}
	point := pointOf(OpensShelter, step, gain, king).on(step.Move.From())
	if len(c.Played) > 1 {
		if use := c.allowed().attack(1); use.weight > 0 {
			point.Feature, point.At, point.Reply, point.weight = ShelterAttacked, 1, &use, use.weight+perRank
		}
	}
	return point
}

// opensFile is found where a capture clears a file by the mover's own king for the other side's heavy pieces.
func (c Contrast) opensFile() Point {
	const worth = 75
	step, side := c.Played[0], c.mover()
	king, after := step.After.King(side), settled(c.Played, 1)
	if step.Victim().Piece.Kind() != board.Pawn || king == board.NoSquare || isCentral(king) || after.Pieces(side.Other(), board.Queen) == 0 || after.Pieces(side.Other(), board.Rook) == 0 {
		return Point{}
	}
	file := step.Move.To().File().Squares()
	if board.Distance(board.At(step.Move.To().File(), king.Rank()), king) > 2 || isCentral(step.Move.To()) || after.Pieces(side.Other(), board.Pawn)&file != 0 || settled(c.Best, horizons[0]).Pieces(side.Other(), board.Pawn)&file == 0 {
		return Point{}
	}
	return pointOf(OpensFile, step, worth+max(0, c.allowed().attackGain()), king)
}

func isCentral(square board.Square) bool { return square.File() == 3 || square.File() == 4 }

// kingWalk is found where the king steps to a square on which it is checked, and the best line spares it that.
func (c Contrast) kingWalk() Point {
	const checked = 40
	step, gain := c.Played[0], c.allowed().attackGain()
	if kindOf(step) != board.King || step.Move.IsCastling() || len(c.Played) < 2 || !c.Played[1].Checks() || gain <= 0 || len(c.Best) > 1 && c.Best[1].Checks() {
		return Point{}
	}
	return pointOf(KingWalk, step, gain+checked)
}

// leavesCentre is castling by a king that stands in the centre, as it need not in Chess960.
func leavesCentre(step tactics.Step) bool {
	return step.Move.IsCastling() && isCentral(step.Move.From())
}

func mayCastle(p *board.Position, side board.Color) bool {
	setup := p.Setup()
	return setup.MayCastle(side, true) || setup.MayCastle(side, false)
}

// deniesCastling is found where a check costs the king the castling that it gets in the other line.
func (v view) deniesCastling(at int) Point {
	const worth = 130
	step, defender := v.line[at], v.side.Other()
	castles := func(s tactics.Step) bool { return s.Mover() == defender && s.Move.IsCastling() }
	if !step.Checks() || at+1 == len(v.line) || !mayCastle(step.After, defender) || mayCastle(v.line[at+1].After, defender) ||
		!slices.ContainsFunc(v.other[:min(len(v.other), horizons[1])], castles) {
		return Point{}
	}
	return pointOf(DeniesCastling, step, worth, step.After.King(defender))
}

// castling is found where the best line castles, and the king stays in the centre after the move.
func (c Contrast) castling() Point {
	const late, lost = 55, 70
	side, step := c.mover(), c.Played[0]
	castlesBy := func(line tactics.Line, plies int) bool {
		return mayCastle(step.Before, side) && slices.ContainsFunc(line[:min(plies, len(line))], func(s tactics.Step) bool { return s.Mover() == side && s.Move.IsCastling() })
	}
	king, gain := step.After.King(side), max(0, c.allowed().attackGain())
	switch {
	case !canAttack(step.After, side.Other()) || castlesBy(c.Played, horizons[0]+1) || !castlesBy(c.Best, horizons[1]):
		return Point{}
	case !mayCastle(step.After, side):
		return pointOf(LosesCastling, step, lost+gain, king)
	case c.Best[0].Move.IsCastling() && isCentral(king):
		return pointOf(KingInCentre, step, late+gain/2, king)
	default:
		return Point{}
	}
}
