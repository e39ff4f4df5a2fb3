package tactics

import (
	"slices"

	"rookery/core/board"
)

// Pattern is a means of winning material.
type Pattern uint8

// The patterns. Up to PinnedDefender they are plain captures.
const (
	NoPattern Pattern = iota
	Undefended
	Cheaper
	Outnumbered
	PinnedDefender
	Fork
	Pin
	Skewer
	Discovery
	Trap
	MateThreat
	Promotion
)

// IsCapture reports whether the pattern is a plain capture.
func (p Pattern) IsCapture() bool { return p != NoPattern && p <= PinnedDefender }

// Motif is a pattern as it stands on the board.
type Motif struct {
	Pattern Pattern
	// At is the step that makes it. The pieces are given as they stand before a
	// plain capture, at the start of the line for a promotion, and otherwise after that step.
	At       int
	Attacker board.Placed
	Targets  []board.Placed
	// Discoverer is the piece that moves in a discovered attack. A second target is one that
	// it attacks itself.
	Discoverer board.Placed
}

// maxLeadIn is how many plies may lead up to a pattern that a beginner can still follow.
const maxLeadIn = 4

// Motif finds how the material is won. A pattern counts only if the line goes on to win
// the most valuable piece by it.
func (g MaterialGain) Motif() Motif {
	if motif, found := g.promotion(); found {
		return motif
	}
	// A piece that is traded for its equal is not won, whatever else the exchange gains.
	if g.IsPlainCapture() && slices.Contains(g.Won, g.Line[g.First()].Victim().Piece.Kind()) {
		if motif := g.plainCapture(); motif.Pattern != NoPattern {
			return motif
		}
	}
	for _, finders := range [][]func(int) (Motif, bool){{g.discovery, g.fork, g.skewer, g.pin}, {g.trap, g.mateThreat}} {
		for at := g.First(); at <= min(g.key, g.First()+maxLeadIn); at += 2 {
			if g.isWonEarlier(at) {
				continue
			}
			for _, find := range finders {
				if motif, found := find(at); found {
					motif.At = at
					return motif
				}
			}
		}
	}
	return g.chase()
}

// isWonEarlier reports whether as much material is won before a pattern made by this
// step could win it.
func (g MaterialGain) isWonEarlier(at int) bool {
	var lead Material
	for _, step := range g.Line[:at] {
		lead += step.materialFor(g.side)
	}
	if step := g.Line[at]; at < g.key {
		lead += max(0, SEE(step.Before, step.Move))
	}
	return lead >= max(decisive, PieceValue(g.Won[0]))
}

// chase finds that the piece which has just moved is chased until it is trapped, however
// long that takes.
func (g MaterialGain) chase() Motif {
	if g.First() > 0 && g.TargetAt(1) == g.Line[0].Move.Landing() {
		for at := g.First(); at < g.key; at += 2 {
			if motif, found := g.trap(at); found && !g.isWonEarlier(at) {
				motif.At = at
				return motif
			}
		}
	}
	return Motif{At: g.key}
}

// promotion finds a promotion to the kind of piece that is won, even if that piece is then traded.
func (g MaterialGain) promotion() (Motif, bool) {
	for at := g.First(); at < len(g.Line); at += 2 {
		if step := g.Line[at]; step.Move.Promotion() == g.Won[0] {
			pawn := board.Placed{Piece: step.Piece().Piece, Square: g.Line.Origin(step.Move.From(), at, 0)}
			return Motif{Pattern: Promotion, At: at, Attacker: pawn}, true
		}
	}
	return Motif{}, false
}

// IsPlainCapture reports whether the winning side's first move is a capture that
// accounts for the gain by itself.
func (g MaterialGain) IsPlainCapture() bool {
	first := g.Line[g.First()]
	gain := SEE(first.Before, first.Move)
	if g.First() > 0 {
		gain -= CaptureValue(g.Line[0].Before, g.Line[0].Move)
	}
	return first.Victim().Piece != board.NoPiece && gain > 0 && 2*gain > g.Net && gain <= 2*g.Net
}

func (g MaterialGain) plainCapture() Motif {
	step := g.Line[g.First()]
	square, after := step.Move.To(), step.After
	motif := Motif{At: g.First(), Attacker: step.Piece(), Targets: []board.Placed{step.Victim()}}
	defenders := after.Attackers(square, g.side.Other(), after.Occupied())
	switch {
	case step.Move.IsEnPassant():
	case defenders == 0:
		motif.Pattern = Undefended
	case PieceValue(step.Piece().Piece.Kind()) < PieceValue(step.Victim().Piece.Kind()):
		motif.Pattern = Cheaper
	case defenders.Count() == 1 && isPinnedToKing(after, defenders.First()) && cheapestCapture(after, square) == board.NoMove:
		motif.Pattern, motif.Targets = PinnedDefender, append(motif.Targets, placed(after, defenders.First()))
	case countAttackers(step.Before, square, g.side) > countAttackers(step.Before, square, g.side.Other()):
		motif.Pattern = Outnumbered
	}
	return motif
}
