package strategy

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
)

// isEvenTrade reports whether a step takes a piece of its own worth, and is taken back.
func (v view) isEvenTrade(at int) bool {
	step := v.line[at]
	return isPiece(step.Victim().Piece.Kind()) && valueOf(step.Victim()) == valueOf(step.Piece()) && v.isTraded(at) && !v.takesBack(at)
}

// keeps reports whether the other line leaves the piece that a step takes on the board for now.
func (v view) keeps(at int) bool {
	victim := v.line[at].Victim()
	return !slices.ContainsFunc(v.other[:min(len(v.other), at+horizons[0]+1)], func(s tactics.Step) bool { return s.Victim().Piece == victim.Piece })
}

// trade is found where a side trades off a piece that attacks its king, or defends the other's, or is simply the better one.
func (v view) trade(at int) Point {
	const plain, ofQueens, whenAhead = 40, 25, 20
	step := v.line[at]
	if !v.isEvenTrade(at) || !v.keeps(at) {
		return Point{}
	}
	victim, worth := step.Victim(), weight(plain)
	if victim.Piece.Kind() == board.Queen {
		worth += ofQueens
	}
	if tactics.Lead(step.Before, v.side) > 0 {
		worth += whenAhead
	}
	switch relief := v.gain(against(kingPressure)); {
	case step.Before.AttacksFrom(victim.Square)&kingZone(step.Before, v.side) != 0 && relief > 0 && canAttack(step.Before, v.side.Other()):
		return pointOf(TradeAttacker, step, worth+relief/2).taking(step)
	case step.After.King(v.side.Other()) != board.NoSquare && board.Distance(victim.Square, step.After.King(v.side.Other())) <= 2 && v.attackGain() > 0 && canAttack(v.line[at+1].After, v.side):
		return pointOf(TradeDefender, step, worth+v.attackGain()/2).taking(step)
	default:
		return pointOf(Trade, step, worth).taking(step)
	}
}

// wrongTrade is found where the move trades pieces and the best line keeps them.
func (c Contrast) wrongTrade() Point {
	const plain, withCause, ofQueens = 45, 70, 30
	own := view{line: c.Played, other: c.Best, side: c.mover(), last: c.Last}
	if !own.isEvenTrade(0) || !own.keeps(0) {
		return Point{}
	}
	step, answer, side := c.Played[0], c.Played[1], c.mover()
	feature, worth := WrongTrade, weight(plain)
	switch {
	case tactics.Lead(step.Before, side) < 0 && c.Lead < 0:
		feature, worth = TradeBehind, withCause
	case isPiece(kindOf(answer)) && reach(answer.After, answer.Move.To()) >= reach(step.Before, answer.Move.From())+3:
		feature, worth = TradeHelps, withCause
	case kindOf(step) == board.Bishop && step.Victim().Piece.Kind() == board.Knight && step.Before.Pieces(side, board.Bishop).Count() == 2:
		feature, worth = BishopPair, withCause
	}
	if kindOf(step) == board.Queen {
		worth += ofQueens
	}
	point := pointOf(feature, step, worth, answer.Move.From()).taking(step)
	point.At = 1
	return point
}

// wrongCapturer is found where the best move takes the same piece with another.
func (c Contrast) wrongCapturer() Point {
	const worth = 80
	step, best := c.Played[0], c.Best[0]
	if !captures(step) || step.Victim() != best.Victim() || step.Move.From() == best.Move.From() {
		return Point{}
	}
	point := pointOf(WrongCapturer, step, worth).taking(step)
	if len(c.Played) > 1 {
		if use := c.allowed().pointAt(1); use.weight >= worth/2 && !c.allowed().takesBack(1) {
			point.Feature, point.At, point.Reply, point.weight = ExposedCapturer, 1, &use, use.weight+worth/2
		}
	}
	return point
}

// queenTrade is found where the move starts exchanges that take the queens off, and the best line keeps them.
func (c Contrast) queenTrade() Point {
	const worth = 85
	step := c.Played[0]
	if !captures(step) || step.Before.OfKind(board.Queen).Count() != 2 || c.missed().takesBack(0) ||
		settled(c.Played, 1).OfKind(board.Queen) != 0 || settled(c.Best, horizons[1]).OfKind(board.Queen) == 0 {
		return Point{}
	}
	return pointOf(QueenTrade, step, worth)
}

// pawnTrade is found where a trade of pawns opens a file for the other side's rook, or frees the piece that takes back.
func (c Contrast) pawnTrade() Point {
	const worth, many = 70, 3
	own := view{line: c.Played, other: c.Best, side: c.mover(), last: c.Last}
	step := c.Played[0]
	if kindOf(step) != board.Pawn || step.Victim().Piece.Kind() != board.Pawn || !own.isTraded(0) || own.takesBack(0) || own.isInOther(0) {
		return Point{}
	}
	answer, later := c.Played[1], settled(c.Played, horizons[1])
	file := step.Move.From().File().Squares()
	switch {
	case isOpen(answer.After, step.Move.From()) && (later.Pieces(c.mover().Other(), board.Rook)&file).Count() > (later.Pieces(c.mover(), board.Rook)&file).Count():
		return pointOf(LeavesFile, step, worth).on(step.Move.From())
	case isPiece(kindOf(answer)) && reach(answer.After, answer.Move.To()) >= reach(step.Before, answer.Move.From())+many:
		point := pointOf(TradeHelps, step, worth, answer.Move.From()).taking(step)
		point.At = 1
		return point
	default:
		return Point{}
	}
}
