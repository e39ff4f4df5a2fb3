package strategy

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
)

// threat is found where a move attacks something with profit, above all if that then has to move or falls.
func (v view) threat(at int) Point {
	const onPawn, onPiece, driven, byPawn, twice = 40, 50, 12, 15, 90
	step := v.line[at]
	// A threat counts for more if the line goes on to win something.
	gain := max(0, min(v.gain(material), 3*pawnWeight)) / 2
	if other := step.AlsoAttacks(); step.Checks() && other != board.NoSquare && isPiece(step.After.PieceAt(other).Kind()) && !v.isTraded(at) {
		return pointOf(CheckAndAttack, step, twice+gain, other)
	}
	targets := slices.DeleteFunc(step.Threats(), func(target board.Square) bool {
		return at == v.first && at < len(v.other) && slices.Contains(v.other[at].Threats(), target)
	})
	if len(targets) == 0 || v.isTraded(at) || !isSafe(step) && at+1 == len(v.line) {
		return Point{}
	}
	target, rear := targets[0], step.Behind(targets[0])
	if captures(step) && valueOf(step.Victim()) > weight(valueAt(step.After, target))*pawnWeight && !v.takesBack(at) {
		return Point{} // What it takes matters more.
	}
	onlyPawn := step.After.PieceAt(target).Kind() == board.Pawn
	switch {
	case !onlyPawn && tactics.IsTrapped(step.After, target):
		return pointOf(NoRetreat, step, twice+driven+gain, target)
	case len(targets) > 1:
		return pointOf(TwoTargets, step, twice+gain, targets[:2]...)
	case !onlyPawn && rear != board.NoSquare && isPiece(step.After.PieceAt(rear).Kind()) && valueAt(step.After, rear) > valueAt(step.After, step.Move.Landing()):
		return pointOf(LinedUp, step, twice+gain, target, rear)
	case onlyPawn && !v.falls(target, at):
		return pointOf(Pressure, step, onPawn*3/4+gain/2, target)
	case onlyPawn:
		return pointOf(Pressure, step, onPiece+gain, target)
	case at+1 == len(v.line) || v.line[at+1].Move.From() != target || captures(v.line[at+1]) || !step.After.AttacksFrom(step.Move.Landing()).Has(target):
		return pointOf(Pressure, step, onPiece+gain, target)
	case v.takesBack(at):
		return pointOf(Tempo, step, onPawn+gain, target)
	case kindOf(step) == board.Pawn:
		return pointOf(Tempo, step, onPiece+driven+byPawn+gain, target)
	default:
		return pointOf(Tempo, step, onPiece+driven+gain, target)
	}
}

// falls reports whether the piece that is on a square after a step is soon taken there.
func (v view) falls(square board.Square, at int) bool {
	victim := board.Placed{Piece: v.line[at].After.PieceAt(square), Square: square}
	return slices.ContainsFunc(v.line[at:min(len(v.line), at+horizons[0]+1)], func(s tactics.Step) bool { return s.Victim() == victim })
}

// undermines is found where a pawn strikes at another, and what that one defends then falls.
func (v view) undermines(at int) Point {
	const worth = 110
	step, defender := v.line[at], v.side.Other()
	if kindOf(step) != board.Pawn || captures(step) {
		return Point{}
	}
	for base := range (step.After.AttacksFrom(step.Move.To()) & step.After.Pieces(defender, board.Pawn)).All() {
		for guarded := range (step.After.AttacksFrom(base) & step.After.Side(defender)).All() {
			if v.falls(guarded, at) && v.gain(material) > 0 {
				return pointOf(Undermines, step, worth, base, guarded)
			}
		}
	}
	return Point{}
}

func (v view) pin(at int) Point {
	const worth, underAttack = 55, 45
	step := v.line[at]
	for pin := range tactics.PinsBy(step.After, v.side) {
		front, rear := step.After.PieceAt(pin.Front).Kind(), step.After.PieceAt(pin.Rear).Kind()
		if pin.Pinner == step.Move.Landing() && front != board.Pawn && rear >= board.Rook && !v.isTraded(at) {
			point := pointOf(Pins, step, worth+max(0, min(v.gain(material), 3*pawnWeight))/2, pin.Front, pin.Rear)
			if step.After.Attackers(pin.Front, v.side, step.After.Occupied()).Count() > 1 {
				point.weight += underAttack
			}
			return point
		}
	}
	return Point{}
}

// capture is found where a move takes something with profit, which the other line leaves on the board.
func (v view) capture(at int) Point {
	const least = 60
	step := v.line[at]
	won := weight(tactics.SEE(step.Before, step.Move)) * pawnWeight
	if at+1 < len(v.line) && !v.isTraded(at) && captures(step) { // The engine knows why it cannot be taken back.
		won = valueOf(step.Victim())
	}
	taken := func(s tactics.Step) bool { return s.Victim() == step.Victim() }
	if !captures(step) || won <= 0 || v.takesBack(at) && at > 0 || slices.ContainsFunc(v.other[:min(len(v.other), at+2)], taken) {
		return Point{}
	}
	worth := least + min(won, max(0, v.gain(material)))*3/4
	if slices.ContainsFunc(v.other[:min(len(v.other), horizons[1])], taken) {
		worth /= 2
	}
	return pointOf(Capture, step, worth).taking(step)
}

// sacrifice is found where the move gives up material by the exchange on its square, and the line does not get it back.
func (c Contrast) sacrifice() Point {
	const least = 60
	step := c.Played[0]
	lost := -weight(tactics.SEE(step.Before, step.Move)) * pawnWeight
	givenBack := material(settled(c.Played, horizons[1]), c.mover()) >= material(step.Before, c.mover())
	if lost <= 0 || !c.allowed().isTraded(0) || givenBack && c.allowed().gain(material) < -pawnWeight/2 {
		return Point{}
	}
	point := pointOf(Sacrifice, step, least+lost/2)
	if kindOf(step) != board.Pawn && !captures(step) && len(c.Played) > 2 && c.Played[2].Move.To() == step.Move.To() {
		point.Feature = LosesExchanges
	}
	point.At = 1
	return point
}

// dropsGuard is found where the reply goes to a square that the piece which moved was keeping it from.
func (c Contrast) dropsGuard() Point {
	const bonus = 30
	step := c.Played[0]
	passed, canPass := tactics.NullMove(step.Before)
	if len(c.Played) < 2 || !canPass || c.Best[0].Move.From() == step.Move.From() && c.allowed().isInOther(1) {
		return Point{}
	}
	reply, use := c.Played[1], c.allowed().pointAt(1)
	square := reply.Move.Landing()
	feature := DropsGuard
	switch {
	case use.weight == 0 || square == step.Move.Landing():
		return Point{}
	case square == step.Move.From() && use.Feature == PassedPush:
		feature = FreesPassedPawn
	case !step.Before.AttacksFrom(step.Move.From()).Has(square) || step.After.AttacksFrom(step.Move.Landing()).Has(square):
		return Point{}
	case !passed.Allows(reply.Move) || tactics.SEE(&passed, reply.Move) >= min(0, tactics.SEE(reply.Before, reply.Move)):
		return Point{}
	}
	point := pointOf(feature, step, use.weight+bonus).on(square)
	point.At, point.Reply = 1, &use
	return point
}

// letsIn is found where a piece soon goes to a square that the best move would have kept it from.
func (c Contrast) letsIn() Point {
	const worth, later = 65, 10
	best, allowed := c.Best[0], c.allowed()
	for at := 1; at <= 3 && at < len(c.Played); at += 2 {
		entry := c.Played[at]
		square := entry.Move.Landing()
		if captures(entry) || kindOf(entry) == board.Pawn || allowed.isInOther(at) || allowed.isTraded(at) || best.Checks() ||
			best.After.PieceAt(entry.Move.From()) != entry.Piece().Piece || (best.Before.Occupied() | best.After.Occupied()).Has(square) {
			continue
		}
		newlyGuarded := best.After.AttacksFrom(best.Move.Landing()).Has(square) && !best.Before.AttacksFrom(best.Move.From()).Has(square)
		if newlyGuarded && (!best.After.Allows(entry.Move) || tactics.SEE(best.After, entry.Move) < 0) {
			point := pointOf(LetsIn, entry, worth-later*weight(at/2))
			point.At = at
			return point
		}
	}
	return Point{}
}

// opensLine is found where the reply passes over the square that the move has left.
func (c Contrast) opensLine() Point {
	const bonus = 20
	if len(c.Played) < 2 {
		return Point{}
	}
	step, reply, use := c.Played[0], c.Played[1], c.allowed().pointAt(1)
	if use.weight == 0 || kindOf(reply) == board.Pawn || !board.Between(reply.Move.From(), reply.Move.To()).Has(step.Move.From()) {
		return Point{}
	}
	point := pointOf(OpensLine, step, use.weight+bonus, reply.Move.From())
	point.At, point.Reply = 1, &use
	return point
}

// releases is found where the reply saves a piece that the best move would have taken with profit.
func (c Contrast) releases() Point {
	const bonus = 5
	best, take := c.Best[0], c.missed().capture(0)
	if take.weight == 0 || !isPiece(best.Victim().Piece.Kind()) || len(c.Played) < 2 || c.Played[1].Piece() != best.Victim() {
		return Point{}
	}
	point := pointOf(ReleasesPiece, c.Played[0], take.weight+bonus, best.Move.To())
	point.At = 1
	return point
}
