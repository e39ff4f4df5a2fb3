// Package calibration puts the built-in engine's centipawns on Lichess's scale.
package calibration

import (
	"math"

	"rookery/core/board"
	"rookery/core/search"
)

// Knots is how many scores a Curve is fitted at.
const Knots = 5

// Curve holds what the engine's scores are worth at each of the knots. It
// depends on the material, since a small edge wins fewer endings than middlegames.
type Curve struct{ FullBoard, BareKings [Knots]search.Centipawns }

// Fitted is what core/cmd/agree -fit prints.
func Fitted() Curve {
	return Curve{
		FullBoard: [Knots]search.Centipawns{45, 96, 228, 380, 542},
		BareKings: [Knots]search.Centipawns{24, 50, 144, 342, 578},
	}
}

// Plain is the curve that changes no score up to its last knot.
func Plain() Curve { return Curve{FullBoard: knots, BareKings: knots} }

var knots = [Knots]search.Centipawns{50, 100, 200, 400, 800}

// Whatever the fit, the engine's ownDecisive is decisive, or a won ending would seem spoilt whenever a mate went out of sight.
const ownDecisive, decisive search.Centipawns = 1600, 1000

// Fullness is the share of the starting material that is on the board.
type Fullness float64

// FullnessOf weighs the pieces in a position.
func FullnessOf(position *board.Position) Fullness {
	const atStart = 78
	count := func(kind board.Kind) int { return position.OfKind(kind).Count() }
	material := count(board.Pawn) + 3*(count(board.Knight)+count(board.Bishop)) + 5*count(board.Rook) + 9*count(board.Queen)
	return Fullness(min(material, atStart)) / atStart
}

// Apply converts one of the engine's scores.
func (c Curve) Apply(own search.Centipawns, fullness Fullness) search.Centipawns {
	size, share := max(own, -own), float64(fullness)
	worth := share*between(c.FullBoard, size) + (1-share)*between(c.BareKings, size)
	return search.Centipawns(math.Round(math.Copysign(worth, float64(own))))
}

// between joins the knots with straight lines, and carries the last line on.
func between(worths [Knots]search.Centipawns, own search.Centipawns) float64 {
	var from, fromWorth search.Centipawns
	to, toWorth := ownDecisive, decisive
	for i, knot := range knots {
		if own < knot {
			to, toWorth = knot, worths[i]
			break
		}
		from, fromWorth = knot, worths[i]
	}
	return float64(fromWorth) + float64(own-from)*float64(toWorth-fromWorth)/float64(to-from)
}

// Rises reports whether a better score is always worth more.
func (c Curve) Rises() bool {
	for _, worths := range [][Knots]search.Centipawns{c.FullBoard, c.BareKings} {
		var last search.Centipawns
		for _, worth := range append(worths[:], decisive) {
			if worth <= last {
				return false
			}
			last = worth
		}
	}
	return true
}
