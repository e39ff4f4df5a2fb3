package server

import (
	"context"
	"time"

	"rookery/core/search"
)

// pacedEngine takes as long as a person would, if it is given a clock and no other limit.
type pacedEngine struct{ search.Engine }

func (e pacedEngine) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	began := time.Now()
	report, err := e.Engine.Search(ctx, game, limits, progress)
	otherLimit := limits.Depth > 0 || limits.Nodes > 0 || limits.MateIn > 0 || limits.MoveTime > 0
	if err == nil && limits.Left[game.Current().Turn()] > 0 && !otherLimit {
		select {
		case <-time.After(report.Conduct.Think - time.Since(began)):
		case <-ctx.Done():
		}
	}
	return report, err
}
