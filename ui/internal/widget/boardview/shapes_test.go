package boardview

import (
	"reflect"
	"slices"
	"testing"

	"rookery/core/board"
	"rookery/core/record"
)

func TestAHugeCommentsShapesAreBounded(t *testing.T) {
	var distinct []record.Shape
	for from := range board.Square(16) {
		for to := range board.Square(16) {
			distinct = append(distinct, record.Shape{Color: 'G', From: from, To: to})
		}
	}
	kept := shapesOf(slices.Repeat(distinct, 10))
	if len(kept) != len(distinct) {
		t.Fatalf("%d shapes, want %d", len(kept), len(distinct))
	}
	const square, white = 8, orientation(board.White)
	if !reflect.DeepEqual(paintShapes(kept, white, square), paintShapes(kept[len(kept)-maxShapes:], white, square)) {
		t.Error("more than the latest shapes were painted")
	}
}
