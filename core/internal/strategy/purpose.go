package strategy

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
)

// Purpose says what the best move does: how it meets the reply if it does, and otherwise what it achieves.
// The targets are what the reply wins or attacks.
// The point has no feature if there is nothing to say.
func (c Contrast) Purpose(targets []board.Placed) Point {
	const worthSidestep = 50
	var away Point
	best, stake := c.Best[0], board.NoSquare
	for _, target := range slices.Backward(targets) {
		switch stands := best.Before.Side(c.mover()).Has(target.Square) && best.Before.PieceAt(target.Square) == target.Piece; {
		case stands && len(c.Played) > 1 && target.Square == best.Move.From() && isSafe(best) && !captures(best) && !best.Move.IsCastling() && !c.allowed().isInOther(1):
			away = pointOf(Sidesteps, best, worthSidestep)
		case stands && target.Piece.Kind() != board.King:
			stake = target.Square
		}
	}
	v := view{line: c.Best, other: c.Played[:1], side: c.mover(), last: c.Last}
	own := heaviest(c.missed().pointAt(0), v.plainEffect())
	return heaviest(c.parry(stake), own, away, c.kingStep(best))
}

// parry is how the best move deals with the reply to the move played. Stake is the piece that the reply is after, or NoSquare.
func (c Contrast) parry(stake board.Square) Point {
	const direct, indirect = 150, 70
	best := c.Best[0]
	if entry := c.letsIn(); entry.weight > 0 && stake == board.NoSquare && !captures(best) {
		return pointOf(Guards, best, direct).on(entry.Square)
	}
	from, to := best.Move.From(), best.Move.Landing()
	if len(c.Played) < 2 {
		return Point{}
	}
	reply := c.Played[1]
	square := reply.Move.Landing()
	covers := func(s board.Square) bool {
		return best.After.AttacksFrom(to).Has(s) && !best.Before.AttacksFrom(from).Has(s)
	}
	hasStake := stake != board.NoSquare
	switch {
	case captures(best) && best.Victim() == c.Played[0].Victim() && kindOf(best) != kindOf(c.Played[0]):
		return pointOf(TakesInstead, best, 2*direct)
	case best.Victim() == reply.Piece() && !c.missed().takesBack(0):
		return pointOf(Capture, best, direct).taking(best)
	case captures(best) && (tactics.SEE(best.Before, best.Move) > 0 || isPiece(best.Victim().Piece.Kind())):
		return Point{}
	case hasStake && stake != from && !best.Move.IsCastling() && covers(stake) && best.Before.PieceAt(stake).Kind() <= max(board.Bishop, kindOf(reply)) && tactics.SEEOn(best.After, stake) == 0:
		return pointOf(Defends, best, direct, stake)
	case c.allowed().isInOther(1) || reply.Move.To() == c.Played[0].Move.Landing():
		return Point{}
	case covers(square) && square != from && kindOf(best) != board.King && best.After.PieceAt(square) == board.NoPiece && !best.Checks() && (!best.After.Allows(reply.Move) || tactics.SEE(best.After, reply.Move) < 0):
		return pointOf(Guards, best, direct).on(square)
	case !best.Checks() && square != from && !best.After.Allows(reply.Move) && c.wasPossible(reply.Move):
		return pointOf(Prevents, best, indirect)
	case hasStake && captures(reply) && stake == square && stake != from && !best.Move.IsCastling() && best.Before.AttacksFrom(c.Played[0].Move.From()).Has(stake) && tactics.SEEOn(best.After, stake) == 0:
		return pointOf(Keeps, best, indirect/2, stake)
	default:
		return Point{}
	}
}

// wasPossible reports whether the other side had a move before the one under review.
func (c Contrast) wasPossible(move board.Move) bool {
	passed, canPass := tactics.NullMove(c.Played[0].Before)
	return canPass && passed.Allows(move)
}

// plainEffect is what the first step does on the board, whatever the other line has.
func (v view) plainEffect() Point {
	const slight = 20
	step := v.line[0]
	from, to := step.Move.From(), step.Move.Landing()
	passed, canPass := tactics.NullMove(step.Before)
	if canPass && !captures(step) && kindOf(step) != board.King && tactics.SEEOn(&passed, from) > 0 && isSafe(step) {
		return pointOf(Saves, step, 3*slight)
	}
	for own := range (step.After.AttacksFrom(to) & step.After.Side(v.side) &^ step.After.OfKind(board.King)).All() {
		if canPass && !step.Checks() && !captures(step) && tactics.SEEOn(&passed, own) > 0 && tactics.SEEOn(step.After, own) == 0 {
			return pointOf(Defends, step, 3*slight, own)
		}
	}
	aimed := step.After.AttacksFrom(to) &^ step.Before.AttacksFrom(from) & step.After.Side(v.side.Other()) &^ step.After.OfKind(board.King)
	switch same := aimed & step.After.OfKind(kindOf(step)); {
	case leavesCentre(step):
		return pointOf(Castles, step, 3*slight)
	case v.isEvenTrade(0):
		return pointOf(Trade, step, 4*slight).taking(step)
	case captures(step):
		return pointOf(Capture, step, 3*slight).taking(step)
	case isDeveloping(step):
		return pointOf(Develops, step, 2*slight)
	case same != 0 && isPiece(kindOf(step)) && isSafe(step):
		return pointOf(Offers, step, 3*slight+weight(kindOf(step)), same.First())
	case isPassed(step.After, v.side, to):
		return pointOf(PassedPush, step, 2*slight)
	case aimed != 0 && !step.Checks() && v.falls(aimed.First(), 0):
		return pointOf(Attacks, step, slight, aimed.First())
	default:
		return Point{}
	}
}

// kingStep is a move that gives the king a way out, or takes it to a square that is attacked less.
func (c Contrast) kingStep(best tactics.Step) Point {
	const slight = 30
	side := c.mover()
	king := best.Before.King(side)
	danger := func(p *board.Position) weight { return kingPressure(p, side.Other()) }
	switch {
	case king == board.NoSquare || captures(best) || c.allowed().attackGain() <= 0:
		return Point{}
	case kindOf(best) == board.King && !best.Move.IsCastling() && danger(best.After) < min(danger(best.Before), danger(c.Played[0].After)):
		return pointOf(Shelters, best, slight)
	case kindOf(best) == board.Pawn && tactics.RelativeRank(side, king) == 0 && !isCentral(king) && board.KingAttacks(king).Has(best.Move.From()) &&
		board.KingAttacks(king)&^king.Rank().Squares()&^best.Before.Side(side) == 0:
		return pointOf(GivesAir, best, slight).on(best.Move.From())
	default:
		return Point{}
	}
}
