package boardview

import (
	"slices"
	"testing"
)

func TestDrawingAShapeAgainRecoloursOrErasesIt(t *testing.T) {
	e2, e4 := squareNamed("e2"), squareNamed("e4")
	arrow, recoloured, circle := shape{e2, e4, 0}, shape{e2, e4, 1}, shape{e4, e4, 0}
	var s userShapes
	for _, step := range []struct {
		draw shape
		want []shape
	}{
		{arrow, []shape{arrow}},
		{circle, []shape{arrow, circle}},
		{recoloured, []shape{circle, recoloured}},
		{recoloured, []shape{circle}},
	} {
		s.begin(step.draw.from, step.draw.pen)
		s.extend(step.draw.to)
		if !slices.Contains(s.visible(), step.draw) {
			t.Errorf("%v is not shown while it is drawn", step.draw)
		}
		s.finish()
		if !slices.Equal(s.visible(), step.want) {
			t.Fatalf("after %v: got %v, want %v", step.draw, s.visible(), step.want)
		}
	}
}

func TestShapesArePaintedOnTheirSquares(t *testing.T) {
	const side = 40
	picture := paintShapes([]shape{{squareNamed("e2"), squareNamed("e4"), 0}, {squareNamed("a8"), squareNamed("a8"), 1}}, whiteBelow, side)
	for at, want := range map[point]bool{
		middleOf("e3"): true, middleOf("d3"): false, middleOf("a8").plus(0.45, 0): true, middleOf("a8"): false,
	} {
		if _, _, _, alpha := picture.At(int(at.x*side), int(at.y*side)).RGBA(); (alpha > 0) != want {
			t.Errorf("at %v the alpha is %d, want painted = %v", at, alpha, want)
		}
	}
}
