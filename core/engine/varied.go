package engine

import (
	"context"
	"math/rand/v2"
	"slices"

	"rookery/core/search"
)

// variedOpening picks at random among the first moves that are about as good as the best,
// so that games differ.
type variedOpening struct{ *Engine }

func (v variedOpening) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	const (
		openingMoves                   = 6
		candidates                     = 4
		tolerance    search.Centipawns = 15
	)
	if game.Current().FullMove() > openingMoves {
		return v.Engine.Search(ctx, game, limits, progress)
	}
	limits.MultiPV = candidates
	report, err := v.Engine.Search(ctx, game, limits, progress)
	if err != nil || len(report.Lines) == 0 || report.Lines[0].Score.MateIn != 0 {
		return report, err
	}
	best := report.Lines[0].Score.Centipawns
	good := slices.DeleteFunc(report.Lines, func(line search.Line) bool {
		return line.Score.MateIn != 0 || best-line.Score.Centipawns > tolerance
	})
	chosen := good[rand.N(len(good))]
	report.Move, report.Lines = chosen.Moves[0], []search.Line{chosen}
	return report, nil
}
