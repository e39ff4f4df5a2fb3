package boardview

import (
	"math"

	"rookery/core/board"
)

// point is a place on the board, in squares from its top left corner as drawn.
type point struct{ x, y float32 }

func (p point) plus(x, y float32) point { return point{p.x + x, p.y + y} }

func (p point) towards(q point, share float32) point {
	return p.plus((q.x-p.x)*share, (q.y-p.y)*share)
}

func (p point) distance(q point) float32 {
	return float32(math.Hypot(float64(p.x-q.x), float64(p.y-q.y)))
}

// orientation is the side whose pieces start at the bottom.
type orientation board.Color

// flipped maps a square to the one drawn in its place when White is at the bottom.
func (o orientation) flipped(s board.Square) board.Square { return s ^ board.Square(o*63) }

func (o orientation) corner(s board.Square) point {
	s = o.flipped(s)
	return point{float32(s.File()), float32(7 - s.Rank())}
}

func (o orientation) centre(s board.Square) point { return o.corner(s).plus(0.5, 0.5) }

func (o orientation) squareAt(p point) board.Square {
	if p.x < 0 || p.x >= 8 || p.y < 0 || p.y >= 8 {
		return board.NoSquare
	}
	return o.flipped(board.At(board.File(p.x), 7-board.Rank(p.y)))
}
