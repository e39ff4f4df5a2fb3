package tactics

import (
	"slices"

	"rookery/core/board"
)

// Pattern is a means of winning material or the game. What follows a dot tells its forms apart.
type Pattern string

// NoPattern is for a combination that has no name.
const NoPattern Pattern = ""

// The plain captures. Their pieces are given as they stand before the capture.
const (
	Hanging        Pattern = "hanging"
	UndefendedPawn Pattern = "hanging.pawn"
	Cheaper        Pattern = "cheaper"
	Outnumbered    Pattern = "outnumbered"
	// Loose is taken only after a check or a trade.
	Loose Pattern = "hanging.later"
)

// The attacks. The first target is the nearer or the greater.
const (
	Fork Pattern = "fork"
	// DoubleAttack is a fork of which one target is a pawn.
	DoubleAttack Pattern = "fork.pawn"
	Pin          Pattern = "pin"
	// PinnedTarget attacks a piece that was pinned already, and PinnedDefender goes where such a piece cannot take.
	PinnedTarget   Pattern = "pin.target"
	PinnedDefender Pattern = "pin.defender"
	// ForkByPin is a fork whose third target is a pinned piece, which cannot take the attacker.
	ForkByPin Pattern = "pin.fork"
	Skewer    Pattern = "skewer"
	Discovery Pattern = "discovery"
	// DoubleDiscovery has a second target, which the piece that moves attacks.
	DoubleDiscovery Pattern = "discovery.two"
	DiscoveredCheck Pattern = "discovery.check"
	DoubleCheck     Pattern = "double-check"
	Trap            Pattern = "trap"
	MateThreat      Pattern = "mate-threat"
	Promotion       Pattern = "promotion"
	PromotesNow     Pattern = "promotion.now"
)

// The patterns that prepare a later move, which goes to the motif's Square. The first target is the defender.
const (
	Deflection       Pattern = "deflection"
	Overloading      Pattern = "overloading"
	Attraction       Pattern = "attraction"
	RemovingDefender Pattern = "removing-defender"
	InBetween        Pattern = "in-between"
	Clearance        Pattern = "clearance"
	Interference     Pattern = "interference"
	// ForcedInterference is made by the defender's own answer.
	ForcedInterference Pattern = "interference.forced"
)

// The mates, whose target is the king, and the pattern that only an engine can confirm.
const (
	BackRankMate  Pattern = "back-rank-mate"
	SmotheredMate Pattern = "smothered-mate"
	Zugzwang      Pattern = "zugzwang"
)

// IsCapture reports whether the pattern is a plain capture.
func (p Pattern) IsCapture() bool {
	return p == Hanging || p == UndefendedPawn || p == Cheaper || p == Outnumbered
}

// IsAttack reports whether the motif's attacker aims at its targets.
func (p Pattern) IsAttack() bool {
	return slices.Contains([]Pattern{Fork, DoubleAttack, ForkByPin, Pin, PinnedTarget, PinnedDefender, Skewer, Discovery, DoubleDiscovery, DiscoveredCheck, DoubleCheck}, p)
}

// IsAgainstDefender reports whether the motif's first target guards its square.
func (p Pattern) IsAgainstDefender() bool {
	return slices.Contains([]Pattern{Deflection, Overloading, RemovingDefender, Interference, ForcedInterference}, p)
}

// Motif is a pattern as it stands on the board.
type Motif struct {
	Pattern Pattern
	// In is the line that shows it.
	In Combination
	// At is the step that makes it. The pieces are given as they stand after that step, unless it captures them.
	At       int
	Attacker board.Placed
	Targets  []board.Placed
	// Square is where the point of a preparing move is made.
	Square board.Square
}

func motifOf(pattern Pattern, p *board.Position, attacker board.Square, targets ...board.Square) Motif {
	motif := Motif{Pattern: pattern, Attacker: placed(p, attacker), Square: board.NoSquare}
	for _, target := range targets {
		motif.Targets = append(motif.Targets, placed(p, target))
	}
	return motif
}

// maxLeadIn is how many plies may lead up to a pattern that a beginner can still follow.
const maxLeadIn = 4

// finder looks for a pattern that one step of the winning side makes.
type finder func(at int) (Motif, bool)

// Motif finds how the combination works. A pattern counts only if the line goes on to win by it.
// Before is the move that led to the line, if there was one.
func (c Combination) Motif(before Line) Motif {
	motif := c.motif(before)
	motif.In = c
	if motif.Pattern != NoPattern {
		return motif
	}
	for sideline := range c.sidelines() {
		if other := sideline.motif(before); other.Pattern != NoPattern && other.At == c.First() && !other.Pattern.IsCapture() {
			other.In = sideline
			return other
		}
	}
	return motif
}

func (c Combination) motif(before Line) Motif {
	// A pattern that wins most of the gain comes before one that only begins it.
	for _, c.least = range []Material{(c.Net + 1) / 2, max(1, c.Net/4)} {
		if motif, found := c.find(before); found {
			return motif
		}
	}
	return c.chase()
}

func (c Combination) find(before Line) (Motif, bool) {
	inBetween := func(at int) (Motif, bool) { return c.inBetween(before, at) }
	// Within a group the earliest step wins, and at one step the first finder.
	groups := [][]finder{
		{c.smotheredMate, c.pureBackRankMate},
		{c.doubleCheck},
		{c.hanging, c.discovery, c.decoy, c.pinnedBlocker, c.deflection, inBetween, c.removingOnlyDefender, c.skewer, c.pin, c.interference, c.fork, c.trap, c.pinnedDefender},
		{c.overloading, c.loose, c.backRankMate},
		{c.promotion, c.attraction},
		{c.plainCapture, c.doubleAttack, c.clearance, c.removingDefender, c.mateThreat},
	}
	for _, finders := range groups {
		for at := c.First(); at < len(c.Line) && c.leadsTo(at); at += 2 {
			for _, find := range finders {
				if motif, found := find(at); found {
					motif.At = max(at, motif.At)
					return motif, true
				}
			}
		}
	}
	return Motif{}, false
}

// chase finds that the piece which has just moved is chased until it is trapped, however
// long that takes.
func (c Combination) chase() Motif {
	if c.First() > 0 && c.TargetAt(1) == c.Line[0].Move.Landing() {
		for at := c.First(); at < c.key; at += 2 {
			if motif, found := c.trap(at); found {
				motif.At = at
				return motif
			}
		}
	}
	return Motif{At: c.First(), Square: board.NoSquare}
}
