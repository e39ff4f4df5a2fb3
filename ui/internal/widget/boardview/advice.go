package boardview

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// Advice is what the program draws on the board. It is never among the player's Shapes.
type Advice struct {
	Shapes []record.Shape
	// Moves are drawn as arrows, the first strongly and the rest faintly.
	Moves []board.Move
}

// Advice returns what SetAdvice was last handed.
func (b *Board) Advice() Advice { return b.advice }

// SetAdvice replaces the advice.
func (b *Board) SetAdvice(advice Advice) {
	b.advice = advice
	b.layers.draw()
}

func (a Advice) shapes() []shape {
	drawn, with := inPens(a.Shapes), hintPen
	for _, move := range a.Moves {
		if !slices.ContainsFunc(drawn, func(s shape) bool { return s.from == move.From() && s.to == move.Landing() }) {
			drawn = append(drawn, shape{move.From(), move.Landing(), with})
		}
		with = faintPen
	}
	slices.Reverse(drawn) // What matters most lies on top.
	return drawn
}
