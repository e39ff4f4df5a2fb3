package train

import (
	"rookery/core/board"
	"rookery/core/record"
)

// HintStep says how much a hint gives away.
type HintStep uint8

// The steps, in the order that they are offered.
const (
	NoHint HintStep = iota
	PieceHint
	MoveHint
)

// Shapes returns what to draw for the right move in a position: nothing, a circle round the piece, or the move's arrow.
func (step HintStep) Shapes(position *board.Position, right board.Move) []record.Shape {
	const blue = 'B'
	switch step {
	case NoHint:
		return nil
	case PieceHint:
		return []record.Shape{{Color: blue, From: right.From(), To: right.From()}}
	default:
		return []record.Shape{{Color: blue, From: right.From(), To: position.Destination(right)}}
	}
}
