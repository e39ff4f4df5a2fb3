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
		} else if point.weight == 0 && at == v.first && stake != board.NoSquare && (attacks(step.After, step.Move.Landing()) &^ attacks(step.Before, step.Move.From())).Has(stake) {
			point = pointOf(Attacks, step, 1, stake)
		}
		if !v.isInOther(at) && slices.ContainsFunc(point.Targets, func(t board.Placed) bool { return v.line.Origin(t.Square, at, v.first) == stake }) {
			point.Missed, point.At, point.weight = missed, at, point.weight+onTarget/weight(1+at-v.first)
			best = heaviest(best, point)
		}
	}
	if !missed {
		best = heaviest(c.selfInflicted(), best)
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

// view looks at one of the two lines for what a side achieves there, and not in the other.
type view struct {
	line, other tactics.Line
	side        board.Color
	first       int // the side's first step
	last        tactics.Line
}

func (c Contrast) allowed() view { return view{c.Played, c.Best, c.mover().Other(), 1, c.Last} }

func (c Contrast) missed() view { return view{c.Best, c.Played, c.mover(), 0, c.Last} }

// point looks at the side's first move, and at the second if the first only leads up to it.
func (v view) point() (best Point) {
	for _, at := range v.steps() {
		point := v.pointAt(at)
		if at > v.first {
			point.weight = point.weight * 2 / 3
		}
		// What a move allows is more often the point than what it misses.
		if v.first == 0 {
			point.weight = point.weight * 4 / 5
		}
		point.Missed, point.At = v.first == 0, at
		best = heaviest(best, point)
	}
	return heaviest(best, v.plan())
}

// plan is found where a passed pawn or an attack comes to far more in this line, though the first move only prepares it.
func (v view) plan() (best Point) {
	const large, lastStep = 80, 4
	for at := v.first + 2; at <= v.first+lastStep && at < len(v.line) && best.weight == 0; at += 2 {
		if point := heaviest(v.passedPawn(at), v.attack(at)); point.weight >= large && !v.isInOther(at) {
			best = point
			best.Missed, best.At, best.weight = v.first == 0, at, point.weight*3/5
		}
	}
	return best
}

// steps lists the side's first step, and its second if the first is an exchange or a check, or moves the same piece.
func (v view) steps() []int {
	switch second := v.first + 2; {
	case v.first >= len(v.line):
		return nil
	case second >= len(v.line):
	case v.line[second].Move.To() == v.line[second-1].Move.Landing() && !captures(v.line[second-1]): // It rests on the other side's free choice.
	case captures(v.line[v.first]), v.line[v.first].Checks(), v.line[second].Move.From() == v.line[v.first].Move.Landing():
		return []int{v.first, second}
	}
	return []int{v.first}
}

func (v view) pointAt(at int) Point {
	point := heaviest(v.attack(at), v.threat(at), v.pin(at), v.undermines(at), v.deniesCastling(at), v.capture(at))
	// What a winning capture does to the position is beside the point.
	if step := v.line[at]; !captures(step) || v.takesBack(at) || v.isTraded(at) {
		point = heaviest(point,
			v.passedPawn(at), v.behindPawn(at), v.weakPawn(at), v.outpost(at), v.file(at), v.activeKing(at), v.opposition(at),
			v.centre(at), v.trade(at), v.develops(at), v.activates(at))
	}
	if v.isInOther(at) {
		point.weight /= 4
	}
	return point
}

// isInOther reports whether the other line has the same move about as soon.
func (v view) isInOther(at int) bool {
	step := v.line[at]
	return slices.ContainsFunc(v.other[:min(len(v.other), at+horizons[0])], func(s tactics.Step) bool {
		return s.Move == step.Move && s.Piece() == step.Piece() && s.Victim() == step.Victim()
	})
}

func (v view) takesBack(at int) bool {
	line := slices.Concat(v.last, v.line)
	at += len(v.last)
	return at > 0 && line[at-1].Victim().Piece != board.NoPiece && line[at].Move.To() == line[at-1].Move.To()
}

// measure is how much a side has of something.
type measure func(p *board.Position, side board.Color) weight

// horizons are the numbers of plies after which the lines are compared.
var horizons = []int{4, 8}

// gain is how much more of something the side has in its line than in the other, on average.
func (v view) gain(of measure) (sum weight) {
	for _, plies := range horizons {
		sum += of(settled(v.line, plies), v.side) - of(settled(v.other, plies), v.side)
	}
	return sum / weight(len(horizons))
}

// settled returns the position after some plies, or a little later if an exchange is under way.
func settled(line tactics.Line, plies int) *board.Position {
	plies = min(plies, len(line))
	for plies < len(line) && line[plies].Move.To() == line[plies-1].Move.To() {
		plies++
	}
	return line[plies-1].After
}

// against measures what the other side has.
func against(of measure) measure {
	return func(p *board.Position, side board.Color) weight { return -of(p, side.Other()) }
}

func material(p *board.Position, side board.Color) weight {
	return weight(tactics.Lead(p, side)) * pawnWeight
}

const pawnWeight weight = 100

func valueOf(piece board.Placed) weight {
	return weight(tactics.PieceValue(piece.Piece.Kind())) * pawnWeight
}

func valueAt(p *board.Position, square board.Square) tactics.Material {
	return tactics.PieceValue(p.PieceAt(square).Kind())
}

func kindOf(step tactics.Step) board.Kind { return step.Piece().Piece.Kind() }

func captures(step tactics.Step) bool { return step.Victim().Piece != board.NoPiece }

func attacks(p *board.Position, from board.Square) board.Bitboard {
	return p.PieceAt(from).Attacks(from, p.Occupied())
}

func pieces(p *board.Position, side board.Color) board.Bitboard {
	return p.Side(side) &^ p.OfKind(board.Pawn) &^ p.OfKind(board.King)
}

func isEnding(p *board.Position) bool {
	const mostPieces = 5
	return (pieces(p, board.White)|pieces(p, board.Black)).Count() <= mostPieces && p.OfKind(board.Queen) == 0
}

func distance(a, b board.Square) int {
	files, ranks := int(a.File())-int(b.File()), int(a.Rank())-int(b.Rank())
	return max(files, -files, ranks, -ranks)
}

func isSafe(step tactics.Step) bool { return tactics.SEE(step.Before, step.Move) >= 0 }
