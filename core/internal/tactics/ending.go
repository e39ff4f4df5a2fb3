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
	finish := new(forcedSearch).win
	if l.End().Turn() != side {
		finish = new(forcedSearch).longestDefence
	}
	rest, found := finish(l.End(), moves)
	return l.then(rest...), found
}

// isLost reports whether the side to move has been mated or has lost its king.
func isLost(p *board.Position) bool {
	return isKingTaken(p) || p.Rules() != board.KingCapture && p.IsMate()
}

// forcedSearch is a small search for a forced win or perpetual check. It gives up after maxNodes.
type forcedSearch struct{ nodes int }

const maxNodes = 50_000

func (s *forcedSearch) win(p *board.Position, moves int) ([]board.Move, bool) {
	// Only near the end is there time for moves that do not check.
	quietMoves := 2
	if p.Rules() == board.KingCapture {
		quietMoves++
	}
	for _, move := range p.AppendMoves(nil) {
		s.nodes++
		if s.nodes > maxNodes {
			break
		}
		after := p.AfterUnchecked(move)
		if isLost(&after) {
			return []board.Move{move}, true
		}
	}
	if moves == 1 {
		return nil, false
	}
	for _, move := range p.AppendMoves(nil) {
		if after := p.AfterUnchecked(move); s.nodes <= maxNodes && (moves <= quietMoves || inCheck(&after)) {
			if rest, found := s.longestDefence(&after, moves-1); found {
				return append([]board.Move{move}, rest...), true
			}
		}
	}
	return nil, false
}

func (s *forcedSearch) longestDefence(p *board.Position, moves int) (longest []board.Move, lost bool) {
	for _, move := range p.AppendMoves(nil) {
		after := p.AfterUnchecked(move)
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

// Draw returns the line up to where the rules draw it or a position repeats,
// and the rule. Under King capture only having no move draws.
func (l Line) Draw() (Line, record.Reason) {
	seen := map[board.Hash]bool{}
	for at, step := range l {
		seen[step.Before.Hash()] = true
		switch outcome := record.New(*step.After).OutcomeByRules(); {
		case outcome.Decided() && outcome.Winner == record.Nobody:
			return l[:at+1], outcome.Reason
		case seen[step.After.Hash()] && step.After.Rules() != board.KingCapture:
			return l[:at+1], record.Repetition
		}
	}
	return nil, record.Undecided
}
