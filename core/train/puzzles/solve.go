package puzzles

import (
	"context"
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/search"
)

// effort is how hard a move is checked, and how clearly it must then be the only one.
type effort struct {
	nodes search.Nodes
	// The move must keep a lead of wins, and no other more than rival. The gap between their chances must be as large too.
	wins, rival search.Centipawns
	gap         search.WinChance
}

var (
	draft = effort{draftNodes, 210, 120, 18}
	proof = effort{proofNodes, 260, 95, 21}
)

const (
	// mostMoves is the length of the longest solution, in the solver's moves.
	mostMoves = 6
	// smallEnding is the most pieces with which a point may be made without winning material.
	smallEnding = 2
	// decisiveGain is the least material that makes a point.
	decisiveGain tactics.Material = 2
)

// solve follows the only good moves. The point is made by a mate, by the last of them that wins material, or else once the position wins in several ways.
func (m *Miner) solve(ctx context.Context, start *board.Position, e effort) (solution []board.Move, themes []Theme, sound bool) {
	const clearWin = 350
	position, solver := *start, start.Turn()
	var score search.Score
	var won []board.Move
	for len(solution) < 2*mostMoves {
		if m.winsTwoWays(&position, e) {
			if len(won) == 0 && len(solution) >= 4 && score.MateIn == 0 && (score.Centipawns >= clearWin || start.MinorsAndMajors().Count() <= smallEnding) {
				won = solution[:len(solution)-1]
			}
			break
		}
		best, only := m.onlyMove(ctx, &position, e)
		if !only {
			break
		}
		score, solution = best.Score, append(solution, best.Moves[0])
		tactical := position.IsTactical(best.Moves[0])
		position.PlayUnchecked(best.Moves[0])
		if position.IsMate() {
			return solution, nil, true
		}
		if len(best.Moves) < 2 {
			break
		}
		lead := tactics.Lead(&position, solver)
		settled := lead - tactics.BestSEE(&position)
		toCome := lead + tactics.BalanceOf(tactics.Replay(&position, best.Moves[1:min(len(best.Moves), 7)]...), solver).Net() - settled
		if score.MateIn == 0 && tactical && settled > 0 && settled-tactics.Lead(start, solver) >= decisiveGain && toCome > -decisiveGain && toCome <= max(1, settled-2) {
			won = slices.Clone(solution)
		}
		solution = append(solution, best.Moves[1])
		position.PlayUnchecked(best.Moves[1])
	}
	if len(won) == 0 {
		return nil, nil, false
	}
	return m.finish(ctx, start, won, score, e)
}

// winsTwoWays is a quick test that spares most of the searches for an only move.
func (m *Miner) winsTwoWays(position *board.Position, e effort) bool {
	const depth, margin = 6, 70
	m.scorer.Begin(search.Game{Start: *position})
	wins, mates := 0, 0
	for _, move := range position.AppendQuietMoves(position.AppendTacticalMoves(nil)) {
		if Mates(position, move) {
			mates = 1
		} else if m.scorer.Reaches(move, depth, e.rival+margin) {
			wins++
		}
		if wins+mates > 1 {
			return true
		}
	}
	return false
}

// finish adds the themes that need an engine to a solution that does not mate.
func (m *Miner) finish(ctx context.Context, start *board.Position, solution []board.Move, score search.Score, e effort) ([]board.Move, []Theme, bool) {
	const crushingLead = 600
	themes := []Theme{advantage}
	if score.Clamped(search.Decisive) >= crushingLead {
		themes = []Theme{crushing}
	}
	line := tactics.Replay(start, solution...)
	for at := 0; at < len(line) && start.MinorsAndMajors().Count() <= 2*smallEnding; at += 2 {
		passed, canPass := tactics.NullMove(line[at].After)
		if canPass && !line[at].IsForcing() && score.WinChance()-m.search(ctx, &passed, search.Limits{Nodes: e.nodes}).Score.WinChance() >= e.gap {
			return solution, append(themes, Zugzwang), true
		}
	}
	return solution, themes, true
}

// onlyMove returns the best line, and whether its move alone wins. All mates in one count as one move.
func (m *Miner) onlyMove(ctx context.Context, position *board.Position, e effort) (best search.Line, only bool) {
	// A move that is far ahead after a short search needs no long one.
	const plainGap, plainRival = 50, -50
	nodes := []search.Nodes{e.nodes / 3, e.nodes}
	if e.nodes < proofNodes {
		nodes = nodes[1:]
	}
	for _, limit := range nodes {
		if best = m.search(ctx, position, search.Limits{Nodes: limit * 2 / 3, MateIn: 1}); len(best.Moves) == 0 || best.Score.Clamped(search.Decisive) < draft.wins {
			return best, false
		}
		others := rivalsOf(position, best.Moves[0])
		if len(others) == 0 {
			return best, false
		}
		rival := m.search(ctx, position, search.Limits{Nodes: limit, SearchMoves: others}).Score
		gap := best.Score.WinChance() - rival.WinChance()
		only = best.Score.Clamped(search.Decisive) >= e.wins && rival.Clamped(search.Decisive) <= e.rival && gap >= e.gap
		if gap < draft.gap || only && gap >= plainGap && rival.Clamped(search.Decisive) <= plainRival {
			break
		}
	}
	return best, only
}

// Confirm looks at a puzzle again, with several times the nodes for the moves that are not to win.
func (m *Miner) Confirm(ctx context.Context, p *Puzzle) bool {
	const nodes, leeway = 140_000, 25
	m.engine.Clear()
	for at, step := range tactics.Replay(p.Setup().Current(), p.Solution...) {
		if others := rivalsOf(step.Before, step.Move); at%2 == 0 && len(others) > 0 {
			rival := m.search(ctx, step.Before, search.Limits{Nodes: nodes, SearchMoves: others})
			own := m.search(ctx, step.Before, search.Limits{Nodes: nodes / 4, SearchMoves: []board.Move{step.Move}, MateIn: 1})
			if rival.Score.Clamped(search.Decisive) > proof.rival+leeway || own.Score.Clamped(search.Decisive) < proof.wins-leeway {
				return false
			}
		}
	}
	return true
}

// rivalsOf lists the other moves, but for any mate in one.
func rivalsOf(position *board.Position, best board.Move) []board.Move {
	return slices.DeleteFunc(position.AppendMoves(nil), func(move board.Move) bool { return move == best || Mates(position, move) })
}
