package review

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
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

// shapesOf draws the winning side's first move and what it leads to, on the
// board that is shown: the one after the move played.
func shapesOf(haul tactics.Haul, motif tactics.Motif, shown *board.Position) []record.Shape {
	first, ink := haul.First(), threatInk
	if first == 0 {
		ink = betterInk
	}
	step := haul.Line[first]
	shapes := []record.Shape{arrow(ink, step.Move)}
	// The better line never sees the move played, which may have moved or taken a piece of it.
	stands := func(square board.Square) bool { return shown.PieceAt(square) == step.Before.PieceAt(square) }
	for _, shape := range pointOf(haul, motif, first, ink) {
		if stands(shape.From) && stands(shape.To) && (shape.From != shapes[0].From || shape.To != shapes[0].To) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// replyShapesOf draws what a move has allowed on the board after the reply.
func replyShapesOf(haul tactics.Haul, motif tactics.Motif) []record.Shape {
	const reply = 1
	if haul.First() != reply {
		return nil
	}
	if !motif.Pattern.IsCapture() {
		if shapes := pointOf(haul, motif, reply+1, threatInk); len(shapes) > 0 {
			return shapes
		}
	}
	return []record.Shape{circle(threatInk, haul.Line[reply].Move.Landing())}
}

// pointOf draws a motif on the board before a step. One that a later move
// makes belongs to another position, so then only the piece at stake is ringed.
func pointOf(haul tactics.Haul, motif tactics.Motif, step int, ink record.Ink) (shapes []record.Shape) {
	switch prize := haul.PrizeAt(step); {
	case motif.Pattern.IsCapture():
		for _, target := range motif.Targets {
			shapes = append(shapes, circle(ink, target.Square))
		}
	case motif.Pattern == tactics.Promotion:
		if promotion := haul.Line[motif.At].Move; step <= motif.At {
			shapes = append(shapes, record.Shape{Ink: ink, From: haul.Line.Origin(promotion.From(), motif.At, step), To: promotion.To()})
		}
	case motif.Pattern != tactics.NoPattern && motif.Pattern != tactics.Trap && motif.At == haul.First():
		for at, target := range motif.Targets {
			attacker := motif.Actor
			if at > 0 && motif.Pattern == tactics.Discovery {
				attacker = motif.Unmasker
			}
			shapes = append(shapes, record.Shape{Ink: targetInk, From: attacker.Square, To: target.Square})
		}
	case prize != board.NoSquare:
		shapes = append(shapes, circle(ink, prize))
	}
	return shapes
}
