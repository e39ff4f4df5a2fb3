package tactics

import (
	"cmp"
	"slices"

	"rookery/core/board"
)

// prover searches every defence for one that holds the material. The attacker tries only
// captures, checks and the moves of the engine's line, so a failure proves nothing.
type prover struct {
	wanted Material
	hints  []board.Move
	moves  int // how many have been made
}

const (
	maxProofMoves = 25_000
	maxProofPlies = 14
	maxProofDepth = 4
)

// Forces reports whether the winning side's first move wins at least so much against every defence, or mates.
func (c Combination) Forces(wanted Material) bool { return c.forcesFrom(c.First(), wanted) }

func (c Combination) forcesFrom(first int, wanted Material) bool {
	if first >= len(c.Line) {
		return false
	}
	s := prover{wanted: wanted}
	net := c.given
	for at, step := range c.Line {
		if at <= first {
			net += step.materialFor(c.side)
		} else if step.Mover() == c.side {
			s.hints = append(s.hints, step.Move)
		}
	}
	for depth := 1; depth <= min(len(s.hints)+2, maxProofDepth); depth++ {
		if s.defenceFails(c.Line[first].After, net, depth, 0) {
			return true
		}
	}
	return false
}

// defenceFails tries all moves while the attacker has any depth left, and after that only captures.
func (s *prover) defenceFails(p *board.Position, net Material, depth, ply int) bool {
	var buffer [board.MoveCapacity]board.Move
	moves, checked := appendSafeMoves(buffer[:0], p), inCheck(p)
	switch {
	case len(moves) == 0:
		return checked || p.Rules() == board.KingCapture
	case s.moves > maxProofMoves || ply > maxProofPlies || depth <= 0 && !checked && net < s.wanted:
		return false
	}
	for _, move := range capturesFirst(p, moves) {
		if depth <= 0 && !checked && !p.IsTactical(move) {
			break
		}
		s.moves++
		if after := p.AfterUnchecked(move); !s.attackSucceeds(&after, net-CaptureValue(p, move), depth, ply+1) {
			return false
		}
	}
	return true
}

func (s *prover) attackSucceeds(p *board.Position, net Material, depth, ply int) bool {
	checked := inCheck(p)
	if !checked && net >= s.wanted {
		return true
	}
	var buffer [board.MoveCapacity]board.Move
	moves := capturesFirst(p, appendSafeMoves(buffer[:0], p))
	if !checked { // A check by the defender must not use up the depth.
		depth--
	}
	for _, hinted := range []bool{true, false} {
		for _, move := range moves {
			gain := CaptureValue(p, move)
			if slices.Contains(s.hints, move) != hinted || depth < 0 && !checked && net+gain < s.wanted {
				continue
			}
			s.moves++
			after := p.AfterUnchecked(move)
			if (hinted || checked || gain > 0 || inCheck(&after)) && s.defenceFails(&after, net+gain, depth, ply+1) {
				return true
			}
		}
	}
	return false
}

// capturesFirst puts the greatest captures and promotions first, and leaves the other moves in any order.
func capturesFirst(p *board.Position, moves []board.Move) []board.Move {
	captures := 0
	for at, move := range moves {
		if p.IsTactical(move) {
			moves[captures], moves[at] = move, moves[captures]
			captures++
		}
	}
	slices.SortFunc(moves[:captures], func(a, b board.Move) int { return cmp.Compare(CaptureValue(p, b), CaptureValue(p, a)) })
	return moves
}
