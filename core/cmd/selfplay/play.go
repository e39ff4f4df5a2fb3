package main

import (
	"context"
	"math/rand/v2"

	"rookery/core/board"
	"rookery/core/cmd/internal/sample"
	"rookery/core/engine"
	"rookery/core/search"
)

const (
	// A game is over when the score has been beyond decided for a few plies, or level for many.
	decided      search.Centipawns = 900
	decidedPlies                   = 4
	level        search.Centipawns = 8
	levelPlies                     = 12
	longestGame                    = 240
	randomMoves                    = 3
)

type player struct {
	engine *engine.Engine
	nodes  search.Nodes
	random *rand.Rand
}

func (p player) startFrom(recorded search.Game) board.Position {
	recorded.Moves = recorded.Moves[:p.random.IntN(len(recorded.Moves)+1)]
	position := recorded.Current()
	for range 1 + p.random.IntN(randomMoves) {
		if moves := position.AppendMoves(nil); len(moves) > 0 {
			position.PlayUnchecked(moves[p.random.IntN(len(moves))])
		}
	}
	return *position
}

// playOn returns the quiet positions of one game.
func (p player) playOn(ctx context.Context, recorded search.Game) []sample.Sample {
	game := search.Game{Start: p.startFrom(recorded)}
	position, points := game.Start, 0.5
	var samples []sample.Sample
	for decidedFor, levelFor := 0, 0; len(game.Moves) < longestGame && levelFor < levelPlies; {
		report, err := p.engine.Search(ctx, game, search.Limits{Nodes: p.nodes}, nil)
		if err != nil || len(report.Lines) == 0 {
			break
		}
		exact := report.Lines[0].Score.For(board.White)
		score := exact.Clamped(2 * decided)
		decidedFor, levelFor = streak(decidedFor, max(score, -score) >= decided), streak(levelFor, max(score, -score) <= level)
		if exact.MateIn != 0 || decidedFor >= decidedPlies {
			points = float64(max(0, min(score, 1)))
			break
		}
		if sample.IsQuiet(&position, report.Move) {
			samples = append(samples, sample.Sample{Position: position, Score: score})
		}
		position.PlayUnchecked(report.Move)
		game.Moves = append(game.Moves, report.Move)
	}
	for i := range samples {
		samples[i].Points = points
	}
	return samples
}

func streak(length int, goesOn bool) int {
	if goesOn {
		return length + 1
	}
	return 0
}
