package explain

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
)

const (
	threatColor record.ShapeColor = 'R' // what the opponent can now do
	betterColor record.ShapeColor = 'G' // what should have been played
	targetColor record.ShapeColor = 'Y' // what either of them attacks
)

func arrow(color record.ShapeColor, move board.Move) record.Shape {
	// A Chess960 king may castle without leaving its square, and then its rook shows the way.
	if move.Landing() == move.From() {
		return record.Shape{Color: color, From: move.From(), To: move.To()}
	}
	return record.Shape{Color: color, From: move.From(), To: move.Landing()}
}

func circle(color record.ShapeColor, square board.Square) record.Shape {
	return record.Shape{Color: color, From: square, To: square}
}

// shapesOf draws the winning side's first move and what it leads to, on the
// board that is shown: the one after the move played.
func shapesOf(gain tactics.Combination, motif tactics.Motif, shown *board.Position) []record.Shape {
	first, color := gain.First(), threatColor
	if first == 0 {
		color = betterColor
	}
	step := gain.Line[first]
	shapes := []record.Shape{arrow(color, step.Move)}
	// The better line lacks the move played, which may have moved or captured one of these pieces.
	stands := func(square board.Square) bool { return shown.PieceAt(square) == step.Before.PieceAt(square) }
	for _, shape := range motifShapes(gain, motif, first, color) {
		if stands(shape.From) && stands(shape.To) && (shape.From != shapes[0].From || shape.To != shapes[0].To) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// replyShapesOf draws what a move has allowed on the board after the reply.
func replyShapesOf(gain tactics.Combination, motif tactics.Motif) []record.Shape {
	const reply = 1
	if gain.First() != reply {
		return nil
	}
	if !motif.Pattern.IsCapture() {
		if shapes := motifShapes(gain, motif, reply+1, threatColor); len(shapes) > 0 {
			return shapes
		}
	}
	return []record.Shape{circle(threatColor, gain.Line[reply].Move.Landing())}
}

// motifShapes draws a motif on the board before a step. A motif made by a later move
// belongs to another position, so then only the piece at stake is circled.
func motifShapes(gain tactics.Combination, motif tactics.Motif, step int, color record.ShapeColor) (shapes []record.Shape) {
	line := func(from, to board.Square) {
		shapes = append(shapes, record.Shape{Color: targetColor, From: from, To: to})
	}
	stake, keyMove := gain.TargetAt(step), gain.Line[motif.At].Move
	if gain.Mates() {
		stake = gain.Line[gain.First()].Before.King(gain.Line[gain.First()].Mover().Other())
	}
	switch pattern := motif.Pattern; {
	case pattern.IsCapture():
		shapes = append(shapes, circle(color, motif.Targets[0].Square))
	case pattern == tactics.Promotion, pattern == tactics.PromotesNow && step <= motif.At:
		pawn := motif.Attacker.Square
		if step > motif.At && keyMove.From() == pawn {
			pawn = keyMove.To()
		}
		shapes = append(shapes, record.Shape{Color: color, From: pawn, To: motif.Square})
	case motif.At == gain.First() && pattern.IsAttack():
		for at, target := range motif.Targets {
			if at > 0 && pattern == tactics.DoubleDiscovery {
				line(keyMove.Landing(), target.Square)
			} else {
				line(motif.Attacker.Square, target.Square)
			}
		}
	case motif.At == gain.First() && pattern.IsAgainstDefender() && step <= motif.At:
		line(motif.Targets[0].Square, motif.Square)
	case gain.Mates() && color == betterColor:
		shapes = append(shapes, circle(targetColor, stake))
	case stake != board.NoSquare:
		shapes = append(shapes, circle(color, stake))
	}
	return shapes
}

// Arrows returns the Shapes, with the better move among them. Before is the position in which that could be played.
func (r *Reason) Arrows(before *board.Position) []record.Shape {
	better, err := before.ParseTyped(r.Better.SAN)
	if err != nil || slices.ContainsFunc(r.Shapes, func(shape record.Shape) bool { return shape.Color == betterColor }) {
		return r.Shapes
	}
	return append(slices.Clip(r.Shapes), arrow(betterColor, better))
}
