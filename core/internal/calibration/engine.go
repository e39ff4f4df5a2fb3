package calibration

import (
	"context"
	"slices"

	"rookery/core/engine"
	"rookery/core/search"
)

// Engine converts an engine's scores by a curve.
type Engine struct {
	engine.Instance
	Curve *Curve
}

// Search implements search.Engine.
func (e Engine) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	material := MaterialShareOf(game.Current())
	converted := func(report search.Report) search.Report {
		report.Lines = slices.Clone(report.Lines)
		for i := range report.Lines {
			score := &report.Lines[i].Score
			score.Centipawns = e.Curve.Apply(score.Centipawns, material)
		}
		return report
	}
	var relay func(search.Report)
	if progress != nil {
		relay = func(report search.Report) { progress(converted(report)) }
	}
	report, err := e.Instance.Search(ctx, game, limits, relay)
	return converted(report), err
}
