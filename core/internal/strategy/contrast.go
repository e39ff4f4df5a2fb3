package strategy

import (
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/search"
)

// Contrast is the line after a move and the best line. Both begin before the move, and neither is empty.
type Contrast struct {
	Played, Best tactics.Line
	// Last is the move before, if there was one.
	Last tactics.Line
	// Gap is how much worse the move is, and Lead what the best move would have kept.
	Gap, Lead search.Centipawns
}

func (c Contrast) mover() board.Color { return c.Played[0].Mover() }

// Point returns the weightiest difference, if that can plausibly account for the gap.
func (c Contrast) Point() (Point, bool) {
	const least, mostExplained, leeway = 30, 450, 8
	best := heaviest(c.plausible(c.selfInflicted()), c.plausible(c.allowed().point()), c.plausible(c.missed().point()))
	return best, best.weight >= max(least, weight(min(c.Gap, mostExplained)/leeway))
}

// slight are the features that cannot account for a large gap while many pieces are left.
var slight = []Feature{Isolates, Doubles, OwnIsolated, OwnDoubled, Centre, Activates, Outpost, OpenFile}

func (c Contrast) plausible(point Point) Point {
	const large = 180
	if c.Gap > large && slices.Contains(slight, point.Feature) && !isEnding(c.Played[0].Before) {
		return Point{}
	}
	return point
}

// materialCauses are the features that may win a piece without attacking it.
var materialCauses = []Feature{Attack, PassedPawn, ActiveKing, Opposition, Tempo, Pressure, OpenFile}

// Cause returns how a line that wins material sets about it. Stake is where the piece that falls stands before the first move.
func (c Contrast) Cause(missed bool, stake board.Square) (Point, bool) {
	const least, onTarget = 55, 100
	v := c.allowed()
	if missed {
		v = c.missed()
	}
	best := v.point()
	if theme, _, _ := strings.Cut(string(best.Feature), "."); !slices.Contains(materialCauses, Feature(theme)) {
		best = Point{}
	}
	for _, at := range v.steps() {
		point := heaviest(v.threat(at), v.pin(at), v.capture(at))
		if step := v.line[at]; point.weight == 0 && captures(step) && at == v.first {
			point = pointOf(Capture, step, 1).taking(step)
		} else if point.weight == 0 && at == v.first && stake != board.NoSquare && (step.After.AttacksFrom(step.Move.Landing()) &^ step.Before.AttacksFrom(step.Move.From())).Has(stake) {
			point = pointOf(Attacks, step, 1, stake)
		}
		if !v.isInOther(at) && slices.ContainsFunc(point.Targets, func(t board.Placed) bool { return v.line.Origin(t.Square, at, v.first) == stake }) {
			point.Missed, point.At, point.weight = missed, at, point.weight+onTarget/weight(1+at-v.first)
			best = heaviest(best, point)
		}
	}
	// The harm must be to the king, or be what the reply makes use of.
	own := c.selfInflicted()
	if theme, _, _ := strings.Cut(string(own.Feature), "."); !missed && (own.Reply != nil || own.Feature == ReleasesPiece || theme == "shelter" || Feature(theme) == Capture) {
		best = heaviest(own, best)
	}
	return best, best.weight >= least
}

func (c Contrast) selfInflicted() Point {
	point := heaviest(
		c.opensShelter(), c.opensFile(), c.kingWalk(), c.castling(), c.development(), c.ownWeakPawn(), c.weakSquare(), c.shutIn(), c.leavesFile(),
		c.wrongTrade(), c.queenTrade(), c.pawnTrade(), c.wrongCapturer(), c.dropsGuard(), c.letsIn(), c.opensLine(), c.sacrifice(), c.releases(), c.kingRetreats())
	point.SelfInflicted = true
	return point
}
