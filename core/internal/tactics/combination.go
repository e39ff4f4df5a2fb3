package tactics

import (
	"slices"

	"rookery/core/board"
)

// Combination is a line by which one side wins material or the game.
type Combination struct {
	// Line ends with the capture, promotion or mate that settles it.
	Line Line
	// Net is the material won. For a mate it is the king's value.
	Net Material

	side board.Color
	key  int // the step that mates, or wins the most valuable piece
	// least is what another step must win to be the point of a pattern.
	least Material
	// given is what the winning side had lost before its first move, and Net leaves out.
	given Material
}

// MateBy returns the combination of a line that ends in mate. Under King capture it
// stops where the king can no longer escape, so that the same patterns apply.
func MateBy(side board.Color, line Line) Combination {
	const lastMoveAndCapture = 2
	if at := len(line) - 1 - lastMoveAndCapture; at >= 0 && isKingTaken(line.End()) {
		line = line[:at+1]
	}
	return Combination{Line: line, Net: PieceValue(board.King), side: side, key: len(line) - 1}
}

// Mates reports whether the combination wins the game.
func (c Combination) Mates() bool { return c.Net == PieceValue(board.King) }

// First returns the index of the winning side's first move.
func (c Combination) First() int {
	if c.Line[0].Mover() == c.side {
		return 0
	}
	return 1
}

// Key returns the index of the step that mates, or wins the most valuable piece.
func (c Combination) Key() int { return c.key }

// TargetAt returns where the most valuable piece that is won stands before a step. It is
// NoSquare if that piece is gone by then, or is won by promotion.
func (c Combination) TargetAt(step int) board.Square {
	victim := c.Line[c.key].Victim()
	if step > c.key || victim.Piece == board.NoPiece {
		return board.NoSquare
	}
	return c.Line.Origin(victim.Square, c.key, step)
}

// pays reports whether a step of the winning side collects some of what the combination wins.
func (c Combination) pays(at int) bool {
	if at >= len(c.Line) {
		return false
	}
	step := c.Line[at]
	if at == c.key || c.Mates() && step.isTactical() {
		return true
	}
	return step.isTactical() && SEE(step.Before, step.Move) >= c.least && !c.Line.takesBack(at)
}

// takesBack reports whether a step only recaptures, and gets no more than was just lost.
func (l Line) takesBack(at int) bool {
	return at > 0 && l[at].Move.To() == l[at-1].Move.To() && l[at-1].isTactical() &&
		CaptureValue(l[at].Before, l[at].Move) <= CaptureValue(l[at-1].Before, l[at-1].Move)
}

// falls returns the step that wins the piece which is on a square after an earlier one, if that comes soon.
func (c Combination) falls(square board.Square, at int) (int, bool) {
	soon := maxLeadIn + 2*c.Line[at+1:].delays(c.side.Other())
	if c.Line[at].After.PieceAt(square).Kind() == board.Pawn {
		soon = 2 // A pawn that falls any later may fall for many reasons.
	}
	for later := at + 2; later < len(c.Line) && later <= at+soon; later += 2 {
		if victim := c.Line[later].Victim(); victim.Piece != board.NoPiece && c.Line.Origin(victim.Square, later, at+1) == square {
			return later, c.pays(later)
		}
	}
	return 0, false
}

// delays counts the checks and captures by a side with which a line begins.
func (l Line) delays(side board.Color) int {
	quiet := slices.IndexFunc(l, func(s Step) bool { return s.Mover() == side && !s.Checks() && !s.isTactical() })
	if quiet < 0 {
		quiet = len(l)
	}
	return quiet / 2
}

// isMovedAgain reports whether a later step moves the piece that is on a square after an earlier one.
func (c Combination) isMovedAgain(square board.Square, at, later int) bool {
	return c.Line.Origin(c.Line[later].Move.From(), later, at+1) == square
}

// wasLoose reports whether a piece could have been won as well before a step.
func (c Combination) wasLoose(square board.Square, at int) bool {
	return SEEOn(c.Line[at].Before, square) >= min(c.Net, valueAt(c.Line[at].After, square))
}

// leadsTo reports whether the winning side's moves before a step only prepare it: they are few and
// forcing, and have not won most of the material by themselves.
func (c Combination) leadsTo(at int) bool {
	first := c.First()
	if at == first {
		return true
	}
	before := c.Line[at-2]
	switch {
	case at > first+maxLeadIn, at > first+2 && (c.Net < decisive || !before.Checks() && !before.isTactical()):
		return false
	case c.Mates():
		return len(c.Line)-at <= maxLeadIn+1 || before.Checks() && len(c.Line)-at <= 2*maxLeadIn
	}
	lead := c.given + max(0, SEE(before.Before, before.Move))
	for _, step := range c.Line[:at-2] {
		lead += step.materialFor(c.side)
	}
	return 2*lead <= c.Net && (c.Net >= decisive || before.Checks() || before.isTactical())
}
