package tactics

import "rookery/core/board"

// IsPlainCapture reports whether the winning side's first move is a capture that
// accounts for the gain by itself.
func (c Combination) IsPlainCapture() bool {
	first := c.Line[c.First()]
	gain := SEE(first.Before, first.Move)
	if c.First() > 0 {
		gain += c.given - CaptureValue(c.Line[0].Before, c.Line[0].Move)
	}
	return first.Victim().Piece != board.NoPiece && gain > 0 && 2*gain > c.Net && gain <= 2*c.Net
}

func (c Combination) capture(pattern Pattern) Motif {
	step := c.Line[c.First()]
	return Motif{Pattern: pattern, Attacker: step.Piece(), Targets: []board.Placed{step.Victim()}, Square: board.NoSquare}
}

func (c Combination) defenders(step Step) board.Bitboard {
	return step.After.Attackers(step.Move.To(), c.side.Other(), step.After.Occupied())
}

// hanging is found where the first move takes a piece that nothing defends.
func (c Combination) hanging(at int) (Motif, bool) {
	step := c.Line[at]
	kind := step.Victim().Piece.Kind()
	found := at == c.First() && kind > board.Pawn && kind != board.King && c.defenders(step) == 0 && !c.Line.takesBack(at)
	return c.capture(Hanging), found && (c.Mates() || c.IsPlainCapture() || c.keepsFirstCapture())
}

// HangingAfter finds the second move of a line taking an undefended piece for less, unless that is made up for at once.
func HangingAfter(line Line) (Motif, bool) {
	const reply = 1
	c := Combination{Line: line[:reply+1], side: line[reply].Mover(), key: reply}
	c.Net = line[0].materialFor(c.side) + line[reply].materialFor(c.side)
	motif, found := c.hanging(reply)
	motif.In, motif.At = c, reply
	return motif, found && BalanceOf(line, c.side).NetAfter(reply+2) >= decisive
}

// loose is found where checks or trades come first, and then a piece falls that could have been taken all along.
func (c Combination) loose(at int) (Motif, bool) {
	step, first := c.Line[at], c.First()
	if at == first || c.Mates() || step.Victim().Piece.Kind() <= board.Pawn || !c.pays(at) || !c.Line[at-2].Checks() && !c.Line[at-2].isTactical() {
		return Motif{}, false
	}
	motif := Motif{Pattern: Loose, Attacker: step.Piece(), Targets: []board.Placed{step.Victim()}, Square: board.NoSquare}
	return motif, c.Line[first].Before.PieceAt(step.Move.To()) == step.Victim().Piece && SEEOn(c.Line[first].Before, step.Move.To()) >= decisive
}

// keepsFirstCapture reports whether what the first move takes is never given back, though more is won later.
func (c Combination) keepsFirstCapture() bool {
	net := c.given
	for at, step := range c.Line {
		net += step.materialFor(c.side)
		if at >= c.First() && step.Mover() == c.side && net < decisive {
			return false
		}
	}
	return true
}

// plainCapture is found where the first move wins an undefended pawn, or a piece that is defended too little.
func (c Combination) plainCapture(at int) (Motif, bool) {
	step := c.Line[at]
	square := step.Move.To()
	switch {
	case at != c.First() || c.Mates() || !c.IsPlainCapture() || step.Move.IsEnPassant() || at > 0 && c.Line[0].isTactical() && square == c.Line[0].Move.To():
		return Motif{}, false
	case c.defenders(step) == 0:
		return c.capture(UndefendedPawn), step.Victim().Piece.Kind() == board.Pawn
	case valueAt(step.Before, step.Move.From()) < valueAt(step.Before, square):
		return c.capture(Cheaper), true
	default:
		return c.capture(Outnumbered), countAttackers(step.Before, square, c.side) > countAttackers(step.Before, square, c.side.Other())
	}
}

// promotion is found where a pawn soon promotes, and the gain comes of that.
func (c Combination) promotion(at int) (Motif, bool) {
	const soon = 10
	for later := at; later < min(len(c.Line), at+soon+1) && at == c.First(); later += 2 {
		if c.Line[later].Move.Promotion() != board.NoKind {
			// A late promotion is the point only where little else is going on.
			const prompt, fewCaptures = 4, 3
			return c.promotionAt(later), later-at <= prompt || c.Line[at:later].Captures() <= fewCaptures
		}
	}
	return Motif{}, false
}

// PromotionBy returns the motif of a line that ends in a promotion.
func PromotionBy(line Line) Motif {
	last := len(line) - 1
	c := Combination{Line: line, Net: CaptureValue(line[last].Before, line[last].Move), side: line[last].Mover(), key: last}
	motif := c.promotionAt(last)
	motif.In = c
	return motif
}

func (c Combination) promotionAt(at int) Motif {
	first, move := c.First(), c.Line[at].Move
	motif := motifOf(Promotion, c.Line[first].Before, c.Line.Origin(move.From(), at, first))
	motif.At, motif.Square = first, move.To()
	if at == first {
		motif.Pattern = PromotesNow
	}
	return motif
}

// inBetween is found where a recapture is put off for a move that must be answered.
func (c Combination) inBetween(before Line, at int) (Motif, bool) {
	if at > 0 {
		before = c.Line[:at]
	}
	if len(before) == 0 || at+2 >= len(c.Line) {
		return Motif{}, false
	}
	taken, step, recapture := before[len(before)-1], c.Line[at], c.Line[at+2]
	square := taken.Move.To()
	if taken.Victim().Piece == board.NoPiece || step.Move.To() == square || recapture.Move.To() != square || c.Line[at+1].Move.From() == square {
		return Motif{}, false
	}
	motif := motifOf(InBetween, step.After, step.Move.Landing(), square)
	if !step.Before.Allows(recapture.Move) || !step.IsForcing() {
		return Motif{}, false
	}
	// The order matters if it wins something more, or if to take back at once would lose something.
	atOnce := step.Before.AfterUnchecked(recapture.Move)
	return motif, c.Mates() || c.Net > c.given || BestSEE(&atOnce) > 0
}
