package tactics

import (
	"rookery/core/board"
	"rookery/core/record"
)

// Win returns a line in which a side mates, or under King capture takes the
// king, within a number of its moves. An engine's line that stops short is
// finished by a small search. It reports false if the board shows no such end.
func (l Line) Win(side board.Color, moves int) (Line, bool) {
	for at, step := range l {
		if step.Mover() == side {
			moves--
			if moves < 0 {
				break
			}
			if isLost(step.After) {
				return l[:at+1], true
			}
		}
	}
	if len(l) == 0 || moves <= 0 {
		return nil, false
	}
	finish := new(prover).win
	if l.End().Turn() != side {
		finish = new(prover).longestDefence
	}
	rest, found := finish(l.End(), moves)
	return l.then(rest...), found
}

// isLost reports whether the side to move has been mated or has lost its king.
func isLost(p *board.Position) bool {
	return isKingTaken(p) || p.Rules() != board.KingCapture && inCheck(p) && !p.HasMoves()
}

// prover searches for a forced win, and gives up before anyone would notice the wait.
type prover struct{ tried int }

const patience = 50_000

func (s *prover) win(p *board.Position, moves int) ([]board.Move, bool) {
	// Only near the end is there time for moves that do not check.
	quietMoves := 2
	if p.Rules() == board.KingCapture {
		quietMoves++
	}
	for _, move := range p.AppendMoves(nil) {
		s.tried++
		if s.tried > patience {
			break
		}
		after := played(p, move)
		if isLost(&after) {
			return []board.Move{move}, true
		}
	}
	if moves == 1 {
		return nil, false
	}
	for _, move := range p.AppendMoves(nil) {
		if after := played(p, move); s.tried <= patience && (moves <= quietMoves || inCheck(&after)) {
			if rest, found := s.longestDefence(&after, moves-1); found {
				return append([]board.Move{move}, rest...), true
			}
		}
	}
	return nil, false
}

func (s *prover) longestDefence(p *board.Position, moves int) (longest []board.Move, lost bool) {
	for _, move := range p.AppendMoves(nil) {
		after := played(p, move)
		if isLost(&after) {
			return nil, false
		}
		rest, found := s.win(&after, moves)
		if !found {
			return nil, false
		}
		if len(rest) >= len(longest) {
			longest = append([]board.Move{move}, rest...)
		}
	}
	return longest, longest != nil
}

// Draw returns the line up to where the rules draw it or a position comes
// round again, and the rule. Under King capture only having no move draws.
func (l Line) Draw() (Line, record.Reason) {
	seen := map[board.Hash]bool{}
	for at, step := range l {
		seen[step.Before.Hash()] = true
		switch outcome := record.New(*step.After).Verdict(); {
		case outcome.Decided() && outcome.Winner == record.Nobody:
			return l[:at+1], outcome.Reason
		case seen[step.After.Hash()] && step.After.Rules() != board.KingCapture:
			return l[:at+1], record.Repetition
		}
	}
	return nil, record.Undecided
}
