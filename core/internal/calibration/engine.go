package calibration

import (
	"context"
	"slices"

	"rookery/core/engine"
	"rookery/core/search"
)

// Engine is the built-in engine, with one thread and its scores converted.
type Engine struct {
	engine *engine.Engine
	curve  *Curve
}

// NewEngine returns an engine that applies a curve, or gives its own scores if that is nil.
func NewEngine(curve *Curve) Engine { return Engine{engine.New(engine.Config{Threads: 1}), curve} }

// Search implements search.Engine.
func (e Engine) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	if e.curve == nil {
		return e.engine.Search(ctx, game, limits, progress)
	}
	fullness := FullnessOf(game.Current())
	converted := func(report search.Report) search.Report {
		report.Lines = slices.Clone(report.Lines)
		for i := range report.Lines {
			score := &report.Lines[i].Score
			score.Centipawns = e.curve.Apply(score.Centipawns, fullness)
		}
		return report
	}
	var relay func(search.Report)
	if progress != nil {
		relay = func(report search.Report) { progress(converted(report)) }
	}
	report, err := e.engine.Search(ctx, game, limits, relay)
	return converted(report), err
}

// NewGame has the engine forget its earlier searches.
func (e Engine) NewGame(context.Context) error {
	e.engine.Clear()
	return nil
}

// Close has nothing to release: the engine's threads end with each search.
func (Engine) Close() error { return nil }
