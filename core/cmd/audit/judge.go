package main

import (
	"context"
	"slices"

	"rookery/core/board"
	"rookery/core/search"
)

// judge asks the engine about one remark. After a failure it gives empty answers, and keeps the error.
type judge struct {
	remark
	search func(search.Game, search.Limits) (search.Report, error)
	nodes  search.Nodes
	err    error
}

// checkWithEngine searches again for longer before it calls a claim false.
func (r remark) checkWithEngine(ctx context.Context, eng search.Engine, nodes search.Nodes) (verdicts []verdict, err error) {
	const longer = 10
	j := &judge{remark: r, search: func(game search.Game, limits search.Limits) (search.Report, error) {
		return eng.Search(ctx, game, limits, nil)
	}}
	for at, sentence := range r.sentences {
		for _, c := range claims {
			match := c.words.FindStringSubmatch(sentence)
			if match == nil {
				continue
			}
			holds := slices.ContainsFunc([]search.Nodes{nodes, longer * nodes}, func(n search.Nodes) bool {
				j.nodes = n
				return c.holds(j, sentence, match)
			})
			verdicts = append(verdicts, verdict{c.claim, at, holds})
		}
	}
	return verdicts, j.err
}

func (j *judge) lines(game search.Game, count int) []search.Line {
	if j.err != nil || !game.Current().HasMoves() {
		return nil
	}
	var report search.Report
	report, j.err = j.search(game, search.Limits{Nodes: j.nodes * search.Nodes(min(count, 4)), MultiPV: count})
	return report.Lines
}

// score is what a game's last position is worth to a side, with a mate as more than any material.
func (j *judge) score(game search.Game, side board.Color) search.Centipawns {
	position := game.Current()
	for _, line := range j.lines(game, 1) {
		return valueOf(line.Score, side)
	}
	if position.KingAttacked(position.Turn()) {
		return valueOf(search.Score{View: position.Turn(), MateIn: -1}, side) * 2
	}
	return 0
}

func valueOf(score search.Score, side board.Color) search.Centipawns {
	const mate = 10_000
	switch score = score.For(side); {
	case score.MateIn > 0:
		return search.Centipawns(mate - score.MateIn)
	case score.MateIn < 0:
		return search.Centipawns(-mate - score.MateIn)
	default:
		return score.Centipawns
	}
}

func (j *judge) then(moves ...board.Move) search.Game {
	return search.Game{Start: j.game.Start, Moves: slices.Concat(j.game.Moves, moves)}
}

// upTo returns the game after a move of either side that a sentence begins with.
func (j *judge) upTo(first quote) (search.Game, bool) {
	start := j.start(first)
	move, legal := first.in(&start)
	if first.side == j.before.Turn() {
		return j.then(move), legal
	}
	return j.then(j.played, move), legal
}
