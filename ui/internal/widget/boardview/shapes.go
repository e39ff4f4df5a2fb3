package boardview

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// inks are PGN's letters for theme.Pens.
var inks = []record.ShapeColor{'G', 'R', 'B', 'Y'}

// Shapes returns the arrows and circles on the board.
func (b *Board) Shapes() []record.Shape {
	var shapes []record.Shape
	for _, s := range b.sketch.shapes {
		shapes = append(shapes, record.Shape{Color: inks[s.pen], From: s.from, To: s.to})
	}
	return shapes
}

// SetShapes replaces the arrows and circles. A new placement clears them, so it follows SetView.
func (b *Board) SetShapes(shapes []record.Shape) {
	b.sketch.shapes = inPens(shapes)
	b.layers.draw()
}

// inPens draws an ink that we don't have with the plain pen, and a repeated shape once.
func inPens(shapes []record.Shape) []shape {
	var drawn []shape
	seen := map[shape]bool{}
	for _, s := range shapes {
		one := shape{s.From, s.To, pen(max(0, slices.Index(inks, s.Color)))}
		if !seen[one] {
			seen[one], drawn = true, append(drawn, one)
		}
	}
	return drawn
}

func (b *Board) finishSketch() {
	drew := b.sketch.drawing
	b.sketch.finish()
	if drew && b.OnSketch != nil {
		b.OnSketch()
	}
}

// wipeSketch spares shapes that are being kept, or picking up a piece would delete them.
func (b *Board) wipeSketch() {
	if b.OnSketch == nil {
		b.sketch = sketch{}
	}
}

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
