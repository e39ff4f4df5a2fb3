package tactics

import (
	"cmp"
	"slices"

	"rookery/core/board"
)

const (
	// horizon is how many plies of an engine's line are trusted. An exchange that is under
	// way there is followed to its end.
	horizon = 12
	// decisive is a gain large enough to report, whatever more may follow.
	decisive Material = 2
)

// Balance is one side's net material at each quiet point of a line.
type Balance struct {
	line         Line
	engineLength int // the length of the line before it was extended
	side         board.Color
	points       []quietPoint
}

type quietPoint struct {
	quietAt int // the plies played
	plies   int // up to the last capture or promotion
	net     Material
}

// BalanceOf follows a side's material through a line.
func BalanceOf(line Line, side board.Color) Balance {
	if len(line) == 0 {
		return Balance{}
	}
	balance := Balance{line: line.extended(), engineLength: len(line), side: side}
	var now quietPoint
	for at, step := range balance.line {
		if step.isTactical() {
			now.plies, now.net = at+1, now.net+step.materialFor(side)
		}
		if balance.line.isQuietAfter(at) {
			now.quietAt = at + 1
			balance.points = append(balance.points, now)
			if at+1 >= horizon {
				break
			}
		}
	}
	return balance
}

// isQuietAfter is false before a check too, since that may only delay a recapture.
func (l Line) isQuietAfter(at int) bool {
	return at+1 == len(l) || !l[at].Checks() && !l[at+1].isTactical() && !l[at+1].Checks()
}

// Net is what the side has gained, or if negative lost, at the last quiet point.
func (b Balance) Net() Material {
	if len(b.points) == 0 {
		return 0
	}
	return b.points[len(b.points)-1].net
}

// WinsSame reports whether this line wins the same thing as a gain in another line from
// the same position: it captures that piece too, or promotes that pawn.
func (b Balance) WinsSame(gain MaterialGain) bool {
	if len(b.points) == 0 {
		return false
	}
	pawn, promotes := gain.promotedPawn()
	for at, step := range b.line[:b.points[len(b.points)-1].plies] {
		switch victim := step.Victim(); {
		case promotes:
			if step.Move.Promotion() != board.NoKind && b.line.Origin(step.Move.From(), at, 0) == pawn {
				return true
			}
		case victim.Piece != board.NoPiece && b.line.Origin(victim.Square, at, 0) == gain.TargetAt(0):
			return true
		}
	}
	return false
}

// NetAfter is the side's gain at the first quiet point after a number of plies, or else the last.
func (b Balance) NetAfter(plies int) Material {
	if at := slices.IndexFunc(b.points, func(p quietPoint) bool { return p.quietAt >= plies }); at >= 0 {
		return b.points[at].net
	}
	return b.Net()
}

// Gain returns the first gain that the side keeps, skipping a small one if a larger follows.
func (b Balance) Gain() (MaterialGain, bool) { return b.gain(0) }

// Regain is Gain without what the line's first move takes from the side, unless that is simply taken back.
func (b Balance) Regain() (MaterialGain, bool) {
	if len(b.line) < 2 || b.line[0].materialFor(b.side) >= 0 || b.line[1].Move.To() == b.line[0].Move.To() {
		return MaterialGain{}, false
	}
	return b.gain(-b.line[0].materialFor(b.side))
}

func (b Balance) gain(given Material) (MaterialGain, bool) {
	for at, p := range b.points {
		least, net := p.net, p.net+given
		if net > decisive { // A piece is still won if a pawn goes later.
			least -= PieceValue(board.Pawn)
		}
		givenBack := func(later quietPoint) bool { return later.net < least }
		if net > 0 && (net >= decisive || b.Net()+given <= decisive) && !slices.ContainsFunc(b.points[at:], givenBack) {
			gain := MaterialGain{Combination: Combination{Line: b.line[:p.plies], Net: net, side: b.side, given: given}}
			gain.listPieces()
			gain.trim()
			gain.InEngineLine = gain.key < b.engineLength
			// The other side's pawn is not won by promoting.
			return gain, gain.Net < PieceValue(board.King)/2 && gain.Line[gain.key].Mover() == b.side
		}
	}
	return MaterialGain{}, false
}

// MaterialGain is material won by one side.
type MaterialGain struct {
	Combination
	// Won and Lost are the pieces that the side takes and gives up, the most valuable first,
	// without even trades.
	Won, Lost []board.Kind
	// InEngineLine is true if the key step is in the engine's own line, and not in the moves added to it.
	InEngineLine bool
}

// IsRegain reports whether the gain leaves out what the line's first move took.
func (g MaterialGain) IsRegain() bool { return g.given > 0 }

// Promotes reports whether the gain is a promotion, even if the new piece is then traded.
func (g MaterialGain) Promotes() bool {
	_, promotes := g.promotedPawn()
	return promotes
}

// promotedPawn returns where the pawn of such a promotion starts.
func (g MaterialGain) promotedPawn() (board.Square, bool) {
	for at := g.First(); at < len(g.Line); at += 2 {
		if move := g.Line[at].Move; move.Promotion() == g.Won[0] {
			return g.Line.Origin(move.From(), at, 0), true
		}
	}
	return board.NoSquare, false
}

// trim drops the even trades that follow once the gain is safe.
func (g *MaterialGain) trim() {
	net := g.given
	for at, step := range g.Line {
		net += step.materialFor(g.side)
		if at < g.key || net != g.Net {
			continue
		}
		if SEEOn(step.After, step.Move.To()) == 0 && (step.Mover() != g.side || BestSEE(step.After) == 0) {
			g.Line = g.Line[:at+1]
			g.listPieces()
			return
		}
	}
}

// materialChange is a piece that one side gains by a capture or a promotion.
type materialChange struct {
	kind   board.Kind
	gainer board.Color
	step   int
}

// listPieces sets Won, Lost and key, cancelling pieces of equal value against each other.
func (g *MaterialGain) listPieces() {
	g.Won, g.Lost = nil, nil
	var open []materialChange
	add := func(b materialChange) {
		for at, other := range slices.Backward(open) {
			if other.gainer != b.gainer && PieceValue(other.kind) == PieceValue(b.kind) {
				open = slices.Delete(open, at, at+1)
				return
			}
		}
		open = append(open, b)
	}
	for at, step := range g.Line {
		if at == 0 && g.given > 0 {
			continue
		}
		if victim := step.Victim().Piece; victim != board.NoPiece {
			add(materialChange{victim.Kind(), step.Mover(), at})
		}
		if promotion := step.Move.Promotion(); promotion != board.NoKind {
			add(materialChange{board.Pawn, step.Mover().Other(), at})
			add(materialChange{promotion, step.Mover(), at})
		}
	}
	slices.SortStableFunc(open, func(a, b materialChange) int { return cmp.Compare(b.kind, a.kind) })
	for _, b := range open {
		if b.gainer != g.side {
			g.Lost = append(g.Lost, b.kind)
			continue
		}
		if len(g.Won) == 0 {
			g.key = b.step
		}
		g.Won = append(g.Won, b.kind)
	}
}
