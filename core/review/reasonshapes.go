package review

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review/internal/tactics"
)

const (
	threatInk record.Ink = 'R' // what the opponent can now do
	betterInk record.Ink = 'G' // what should have been played
	targetInk record.Ink = 'Y' // what either of them attacks
)

func arrow(ink record.Ink, move board.Move) record.Shape {
	// A Chess960 king may castle without leaving its square, and then its rook shows the way.
	if move.Landing() == move.From() {
		return record.Shape{Ink: ink, From: move.From(), To: move.To()}
	}
	return record.Shape{Ink: ink, From: move.From(), To: move.Landing()}
}

func circle(ink record.Ink, square board.Square) record.Shape {
	return record.Shape{Ink: ink, From: square, To: square}
}

// shapesOf draws the winning side's moves up to the motif, and what that attacks.
func shapesOf(haul tactics.Haul, motif tactics.Motif) []record.Shape {
	first, ink := haul.First(), threatInk
	if first == 0 {
		ink = betterInk
	}
	shapes := []record.Shape{arrow(ink, haul.Line[first].Move)}
	add := func(shape record.Shape) {
		if !slices.ContainsFunc(shapes, func(other record.Shape) bool { return other.From == shape.From && other.To == shape.To }) {
			shapes = append(shapes, shape)
		}
	}
	switch motif.Pattern {
	case tactics.NoPattern, tactics.Trap:
		if prize := haul.PrizeAt(first); prize != board.NoSquare {
			add(circle(ink, prize))
		}
	case tactics.Promotion:
		add(record.Shape{Ink: ink, From: haul.Line.Origin(haul.Line[motif.At].Move.From(), motif.At, first), To: haul.Line[motif.At].Move.To()})
	case tactics.Undefended, tactics.Cheaper, tactics.Outnumbered, tactics.PinnedDefender:
		for _, target := range motif.Targets {
			add(circle(ink, target.Square))
		}
	default:
		for at := first; at <= motif.At; at += 2 {
			add(arrow(ink, haul.Line[at].Move))
		}
		for _, target := range motif.Targets {
			add(record.Shape{Ink: targetInk, From: motif.Actor.Square, To: target.Square})
		}
	}
	return shapes
}
