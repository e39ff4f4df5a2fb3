package strategy

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
)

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
