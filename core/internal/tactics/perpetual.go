package tactics

import (
	"slices"

	"rookery/core/board"
)

// ForcesPerpetual reports whether the move begins checks that no defence
// escapes: each ends in a repeated position, or in mate. It reports false if a small search cannot tell.
func (s Step) ForcesPerpetual() bool {
	const fewestChecks, mostChecks = 2, 10
	if !s.Checks() || s.After.Rules() == board.KingCapture {
		return false
	}
	var search forcedSearch
	for checks := fewestChecks; checks <= mostChecks; checks++ {
		if search.staysInCheck(s.After, []board.Hash{s.Before.Hash()}, checks) {
			return true
		}
	}
	return false
}

// staysInCheck tries every answer to a check. The path has the positions that led to it.
func (s *forcedSearch) staysInCheck(p *board.Position, path []board.Hash, checks int) bool {
	if slices.Contains(path, p.Hash()) {
		return true
	}
	path = append(path, p.Hash())
	for _, move := range p.AppendMoves(nil) {
		if after := p.AfterUnchecked(move); !s.keepsChecking(&after, path, checks) {
			return false
		}
	}
	return true
}

func (s *forcedSearch) keepsChecking(p *board.Position, path []board.Hash, checks int) bool {
	if slices.Contains(path, p.Hash()) {
		return true
	}
	if checks == 0 || s.nodes > maxNodes {
		return false
	}
	path = append(path, p.Hash())
	for _, move := range p.AppendMoves(nil) {
		s.nodes++
		if after := p.AfterUnchecked(move); inCheck(&after) && s.staysInCheck(&after, path, checks-1) {
			return true
		}
	}
	return false
}
