package boardview

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// penColors are PGN's letters for theme.Pens.
var penColors = []record.ShapeColor{'G', 'R', 'B', 'Y'}

// Shapes returns the arrows and circles on the board.
func (b *Board) Shapes() []record.Shape {
	var shapes []record.Shape
	for _, s := range b.userShapes.shapes {
		shapes = append(shapes, record.Shape{Color: penColors[s.pen], From: s.from, To: s.to})
	}
	return shapes
}

// SetShapes replaces the arrows and circles. A new placement clears them, so it follows SetView.
func (b *Board) SetShapes(shapes []record.Shape) {
	b.userShapes.shapes = shapesOf(shapes)
	b.renderer.draw()
}

// shapesOf converts a game's shapes. It drops duplicates, and gives unknown colours the first pen.
func shapesOf(shapes []record.Shape) []shape {
	var drawn []shape
	seen := map[shape]bool{}
	for _, s := range shapes {
		one := shape{s.From, s.To, pen(max(0, slices.Index(penColors, s.Color)))}
		if !seen[one] {
			seen[one], drawn = true, append(drawn, one)
		}
	}
	return drawn
}

func (b *Board) finishShape() {
	drew := b.userShapes.drawing
	b.userShapes.finish()
	if drew && b.OnShapesChanged != nil {
		b.OnShapesChanged()
	}
}

// clearShapes keeps shapes that the screen stores, or picking up a piece would delete them.
func (b *Board) clearShapes() {
	if b.OnShapesChanged == nil {
		b.userShapes = userShapes{}
	}
}

// AutoShapes is the shapes that the program draws. They are kept apart from the player's Shapes.
type AutoShapes struct {
	Shapes []record.Shape
	// Moves are drawn as arrows, the first strongly and the rest faintly.
	Moves []board.Move
}

// AutoShapes returns what SetAutoShapes was last handed.
func (b *Board) AutoShapes() AutoShapes { return b.autoShapes }

// SetAutoShapes replaces the program's shapes.
func (b *Board) SetAutoShapes(autoShapes AutoShapes) {
	b.autoShapes = autoShapes
	b.renderer.draw()
}

func (a AutoShapes) shapes() []shape {
	drawn, with := shapesOf(a.Shapes), hintPen
	for _, move := range a.Moves {
		if !slices.ContainsFunc(drawn, func(s shape) bool { return s.from == move.From() && s.to == move.Landing() }) {
			drawn = append(drawn, shape{move.From(), move.Landing(), with})
		}
		with = faintPen
	}
	slices.Reverse(drawn) // The most important is drawn last, on top.
	return drawn
}
