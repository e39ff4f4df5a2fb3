package boardview

import (
	"testing"

	"rookery/core/board"
)

func TestCornersOfEachOrientation(t *testing.T) {
	for bottom, corners := range map[orientation]map[string]point{
		whiteBelow: {"a8": {0, 0}, "h8": {7, 0}, "a1": {0, 7}},
		blackBelow: {"h1": {0, 0}, "a1": {7, 0}, "h8": {0, 7}},
	} {
		for name, want := range corners {
			if got := bottom.corner(squareNamed(name)); got != want {
				t.Errorf("orientation %d: %s is at %v, want %v", bottom, name, got, want)
			}
		}
		for s := range board.NoSquare {
			if got := bottom.squareAt(bottom.centre(s)); got != s {
				t.Errorf("orientation %d: the centre of %v is on %v", bottom, s, got)
			}
		}
		for _, outside := range []point{{-0.01, 4}, {4, -0.01}, {8, 4}, {4, 8}} {
			if got := bottom.squareAt(outside); got != board.NoSquare {
				t.Errorf("orientation %d: %v is on %v, want off the board", bottom, outside, got)
			}
		}
	}
}
