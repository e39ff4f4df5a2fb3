// Package calibration puts the built-in engine's centipawns on Lichess's scale.
package calibration

import (
	"math"

	"rookery/core/board"
	"rookery/core/search"
)

// Knots is how many scores a Curve is fitted at.
const Knots = 5

// Curve holds the calibrated score at each knot. It depends on the material, since in
// an ending a small edge means less and a large one more.
type Curve struct{ FullBoard, BareKings [Knots]search.Centipawns }

// Fitted is what core/cmd/agree -fit prints.
func Fitted() Curve {
	return Curve{
		FullBoard: [Knots]search.Centipawns{60, 118, 208, 392, 570},
		BareKings: [Knots]search.Centipawns{39, 133, 328, 496, 664},
	}
}

// Identity is the curve that changes no score up to its last knot.
func Identity() Curve { return Curve{FullBoard: knots, BareKings: knots} }

var knots = [Knots]search.Centipawns{50, 100, 200, 400, 600}

// Every curve leaves a decisive score as it is. Otherwise a move in a won ending would look
// like a mistake whenever the search lost sight of a mate.
const decisive search.Centipawns = 1000

// MaterialShare is the share of the starting material that is on the board.
type MaterialShare float64

// MaterialShareOf returns a position's MaterialShare.
func MaterialShareOf(position *board.Position) MaterialShare {
	const atStart = 78
	count := func(kind board.Kind) int { return position.OfKind(kind).Count() }
	material := count(board.Pawn) + 3*(count(board.Knight)+count(board.Bishop)) + 5*count(board.Rook) + 9*count(board.Queen)
	return MaterialShare(min(material, atStart)) / atStart
}

// Apply converts one of the engine's scores.
func (c Curve) Apply(own search.Centipawns, material MaterialShare) search.Centipawns {
	size, share := max(own, -own), float64(material)
	value := share*interpolate(c.FullBoard, size) + (1-share)*interpolate(c.BareKings, size)
	return search.Centipawns(math.Round(math.Copysign(value, float64(own))))
}

// interpolate is piecewise linear between the knots, and extrapolates beyond the last.
func interpolate(values [Knots]search.Centipawns, own search.Centipawns) float64 {
	var from, fromValue search.Centipawns
	to, toValue := decisive, decisive
	for i, knot := range knots {
		if own < knot {
			to, toValue = knot, values[i]
			break
		}
		from, fromValue = knot, values[i]
	}
	return float64(fromValue) + float64(own-from)*float64(toValue-fromValue)/float64(to-from)
}

// IsMonotonic reports whether a higher score always converts to a higher one.
func (c Curve) IsMonotonic() bool {
	for _, values := range [][Knots]search.Centipawns{c.FullBoard, c.BareKings} {
		var last search.Centipawns
		for _, value := range append(values[:], decisive) {
			if value <= last {
				return false
			}
			last = value
		}
	}
	return true
}
