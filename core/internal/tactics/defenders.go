package tactics

import "rookery/core/board"

// preparation is a move, the answer to it, and the move that it makes possible.
type preparation struct{ move, answer, point Step }

func (c Combination) preparationAt(at int) (preparation, bool) {
	if at+2 >= len(c.Line) {
		return preparation{}, false
	}
	return preparation{c.Line[at], c.Line[at+1], c.Line[at+2]}, true
}

// isAccepted reports whether the answer takes the piece that has moved.
func (p preparation) isAccepted() bool { return p.answer.Move.To() == p.move.Move.Landing() }

func (p preparation) motif(pattern Pattern, defender board.Placed) Motif {
	motif := motifOf(pattern, p.move.After, p.move.Move.Landing())
	motif.Targets, motif.Square = []board.Placed{defender}, p.point.Move.To()
	if guarded := placed(p.move.After, motif.Square); guarded.Piece != board.NoPiece && guarded.Piece == p.point.Victim().Piece {
		motif.Targets = append(motif.Targets, guarded)
	}
	return motif
}

// needsNoGuard reports whether the point wins something only because no defender is left to take back.
func (c Combination) needsNoGuard(at int) bool {
	point := c.Line[at+2]
	if point.Move.To() == c.Line[at+1].Move.Landing() || point.Move.To() == c.Line[at].Move.Landing() {
		return false
	}
	return c.pays(at+2) && (point.Move.Promotion() != board.NoKind || PieceValue(point.Victim().Piece.Kind()) <= valueAt(point.Before, point.Move.From()))
}

// drawsGuardAway reports whether the answer takes a defender off the square where the point is made.
func (c Combination) drawsGuardAway(at int) (preparation, bool) {
	p, found := c.preparationAt(at)
	if !found || !p.isAccepted() && !p.move.Checks() || !c.needsNoGuard(at) || p.answer.Move.IsCastling() {
		return p, false
	}
	square, guard := p.point.Move.To(), p.answer.Piece()
	// A guard behind a pawn sees its promotion square once the pawn has gone.
	guarded := guard.Piece.Attacks(guard.Square, p.move.After.Occupied()&^p.point.Move.From().Bit()).Has(square)
	return p, guarded && !p.point.After.AttacksFrom(p.answer.Move.Landing()).Has(square)
}

// isSacrifice reports whether a move that is taken gives more than it gets.
func (p preparation) isSacrifice() bool {
	return p.isAccepted() && CaptureValue(p.move.Before, p.move.Move) < valueAt(p.move.After, p.move.Move.Landing())
}

// deflection is found where a check or a sacrifice takes a defender away from its duty.
func (c Combination) deflection(at int) (Motif, bool) {
	p, found := c.drawsGuardAway(at)
	// A king that is being hunted steps away from many squares, which is no idea in itself.
	if !found || p.isAccepted() && !p.isSacrifice() || !p.point.isTactical() && !p.isSacrifice() {
		return Motif{}, false
	}
	return p.motif(Deflection, p.answer.Piece()), true
}

// overloading is found where a defender takes back in an even trade, and so leaves its other duty.
func (c Combination) overloading(at int) (Motif, bool) {
	p, found := c.drawsGuardAway(at)
	if !found || !p.isAccepted() || p.isSacrifice() {
		return Motif{}, false
	}
	return p.motif(Overloading, p.answer.Piece()), true
}

// decoy is an attraction of the king, or by a sacrifice. After any other even trade, what follows is more to the point.
func (c Combination) decoy(at int) (Motif, bool) {
	p, found := c.preparationAt(at)
	if !found || !p.isSacrifice() && p.answer.Piece().Piece.Kind() != board.King {
		return Motif{}, false
	}
	return c.attraction(at)
}

// attraction is found where the king, a queen or a rook takes a piece, and is then attacked on that square.
func (c Combination) attraction(at int) (Motif, bool) {
	p, found := c.preparationAt(at)
	if !found || !p.isAccepted() || p.answer.Piece().Piece.Kind() < board.Rook {
		return Motif{}, false
	}
	square := p.answer.Move.To()
	// If the next move takes what was loose anyway, its check is by the way.
	if _, loose := c.loose(at + 2); loose && !p.isSacrifice() || p.point.Move.To() == square || !p.point.After.AttacksFrom(p.point.Move.Landing()).Has(square) {
		return Motif{}, false
	}
	motif := p.motif(Attraction, p.answer.Piece())
	motif.Attacker, motif.Targets, motif.Square = p.point.Piece(), motif.Targets[:1], square
	_, falls := c.falls(square, at+2)
	return motif, falls || p.answer.Piece().Piece.Kind() == board.King
}

// removingOnlyDefender is removingDefender where no other is left.
func (c Combination) removingOnlyDefender(at int) (Motif, bool) {
	motif, found := c.removingDefender(at)
	return motif, found && c.defenders(c.Line[at+2]) == 0
}

// removingDefender is found where a defender is taken, and then what it guarded.
func (c Combination) removingDefender(at int) (Motif, bool) {
	p, found := c.preparationAt(at)
	if !found || p.move.Victim().Piece == board.NoPiece || !c.needsNoGuard(at) || c.isMovedAgain(p.move.Move.Landing(), at, at+2) {
		return Motif{}, false
	}
	guard, square := p.move.Victim(), p.point.Move.To()
	return p.motif(RemovingDefender, guard), p.move.Before.AttacksFrom(guard.Square).Has(square) && !c.Line.takesBack(at)
}

// interference is found where a piece comes between a defender and what it guards.
func (c Combination) interference(at int) (Motif, bool) {
	p, found := c.preparationAt(at)
	if !found || !c.needsNoGuard(at) || !p.point.isTactical() {
		return Motif{}, false
	}
	square, before := p.point.Move.To(), p.move.Before
	for guard := range before.Attackers(square, c.side.Other(), before.Occupied()).All() {
		switch line := board.Between(guard, square); {
		case line.Has(p.move.Move.Landing()):
			return p.motif(Interference, placed(before, guard)), true
		case line.Has(p.answer.Move.Landing()) && p.answer.Move.From() != guard:
			return p.motif(ForcedInterference, placed(before, guard)), true
		}
	}
	return Motif{}, false
}

// clearance is found where a piece leaves a square with tempo, and another then goes to it or through it to win.
func (c Combination) clearance(at int) (Motif, bool) {
	motif, found := c.makesWay(at)
	if !found {
		return motif, false
	}
	forcing := c.Net >= decisive || c.Line[at].IsForcing() && c.Line[at+2].IsForcing()
	winsByItself := at > c.First() && !c.Mates() && c.pays(at)
	return motif, forcing && !winsByItself && (c.Mates() || c.pays(at+4) || c.pays(at+6))
}

// ClearanceBy finds a line's first move of a side making way, with force, for a second that threatens something. It need not win it.
func ClearanceBy(side board.Color, line Line) (Motif, bool) {
	c := Combination{Line: line, side: side, key: len(line) - 1}
	at := c.First()
	motif, found := c.makesWay(at)
	if !found {
		return motif, false
	}
	c.Line, c.key = line[:at+3], at+2
	motif.In, motif.At = c, at
	_, threatensMate := line[at+2].MateThreat()
	return motif, line[at].IsForcing() && (threatensMate || line[at+2].IsForcing())
}

func (c Combination) makesWay(at int) (Motif, bool) {
	p, found := c.preparationAt(at)
	if !found || p.point.isTactical() || p.answer.Checks() || p.move.Move.Promotion() != board.NoKind {
		return Motif{}, false
	}
	from, to, cleared := p.point.Move.From(), p.point.Move.To(), p.move.Move.From()
	kind := p.point.Piece().Piece.Kind()
	if from == p.move.Move.Landing() || kind < board.Bishop || kind == board.King || !(board.Between(from, to) | to.Bit()).Has(cleared) {
		return Motif{}, false
	}
	// The front piece of a battery takes first because it must, which is no idea.
	if p.move.isTactical() && !p.isAccepted() && board.Between(from, p.move.Move.Landing()).Has(to) {
		return Motif{}, false
	}
	motif := motifOf(Clearance, p.move.After, from)
	motif.Square = to
	return motif, !p.move.isTactical() || p.isAccepted() || p.move.Checks()
}
