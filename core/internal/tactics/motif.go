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
	At      int
	Actor   board.Placed
	Targets []board.Placed
	// Unmasker is the piece that moves in a discovery. A second target is its own.
	Unmasker board.Placed
}

// longestPrelude is how many plies may lead up to a pattern that a beginner can still follow.
const longestPrelude = 4

// Motif finds how the haul is won. A pattern counts only if the line goes on
// to win the greatest part of the prize by it.
func (h Haul) Motif() Motif {
	if motif, found := h.promotion(); found {
		return motif
	}
	// A piece that is paid for with its like is not won, whatever else the exchange brings in.
	if h.IsPlain() && slices.Contains(h.Prize, h.Line[h.First()].Victim().Piece.Kind()) {
		if motif := h.plainCapture(); motif.Pattern != NoPattern {
			return motif
		}
	}
	for _, finders := range [][]func(int) (Motif, bool){{h.discovery, h.fork, h.skewer, h.pin}, {h.trap, h.mateThreat}} {
		for at := h.First(); at <= min(h.key, h.First()+longestPrelude); at += 2 {
			if h.isUpstaged(at) {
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
	return h.hunt()
}

// isUpstaged reports whether as much as the prize is won before a pattern made by a step could win it.
func (h Haul) isUpstaged(at int) bool {
	var lead Worth
	for _, step := range h.Line[:at] {
		lead += step.worthTo(h.side)
	}
	if step := h.Line[at]; at < h.key {
		lead += max(0, Gain(step.Before, step.Move))
	}
	return lead >= max(decisive, WorthOf(h.Prize[0]))
}

// hunt finds that the piece which has just moved is chased until it is trapped, however long that takes.
func (h Haul) hunt() Motif {
	if h.First() > 0 && h.PrizeAt(1) == h.Line[0].Move.Landing() {
		for at := h.First(); at < h.key; at += 2 {
			if motif, found := h.trap(at); found && !h.isUpstaged(at) {
				motif.At = at
				return motif
			}
		}
	}
	return Motif{At: h.key}
}

// promotion finds a new piece that is the prize, or is only traded for its like.
func (h Haul) promotion() (Motif, bool) {
	for at := h.First(); at < len(h.Line); at += 2 {
		if step := h.Line[at]; step.Move.Promotion() == h.Prize[0] {
			pawn := board.Placed{Piece: step.Piece().Piece, Square: h.Line.Origin(step.Move.From(), at, 0)}
			return Motif{Pattern: Promotion, At: at, Actor: pawn}, true
		}
	}
	return Motif{}, false
}

// IsPlain reports whether the winning side's first move is a capture that accounts for the haul by itself.
func (h Haul) IsPlain() bool {
	first := h.Line[h.First()]
	gain := Gain(first.Before, first.Move)
	if h.First() > 0 {
		gain -= Takings(h.Line[0].Before, h.Line[0].Move)
	}
	return first.Victim().Piece != board.NoPiece && gain > 0 && 2*gain > h.Net && gain <= 2*h.Net
}

func (h Haul) plainCapture() Motif {
	step := h.Line[h.First()]
	square, after := step.Move.To(), step.After
	motif := Motif{At: h.First(), Actor: step.Piece(), Targets: []board.Placed{step.Victim()}}
	defenders := after.Attackers(square, h.side.Other(), after.Occupied())
	switch {
	case step.Move.IsEnPassant():
	case defenders == 0:
		motif.Pattern = Undefended
	case WorthOf(step.Piece().Piece.Kind()) < WorthOf(step.Victim().Piece.Kind()):
		motif.Pattern = Cheaper
	case defenders.Count() == 1 && isPinnedToKing(after, defenders.First()) && cheapestCapture(after, square) == board.NoMove:
		motif.Pattern, motif.Targets = PinnedDefender, append(motif.Targets, placed(after, defenders.First()))
	case pressure(step.Before, square, h.side) > pressure(step.Before, square, h.side.Other()):
		motif.Pattern = Outnumbered
	}
	return motif
}
