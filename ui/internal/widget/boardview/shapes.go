package boardview

import (
	"slices"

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
