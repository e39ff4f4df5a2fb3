package review

import (
	"context"
	"math"
	"slices"
	"time"

	"rookery/core/engine"
	"rookery/core/search"
	"rookery/core/uci"
)

// Engine is a running engine whose scores are on the scale of ChanceOf.
type Engine interface {
	search.Engine
	// NewGame has it forget what it learnt in earlier searches.
	NewGame(ctx context.Context) error
	Close() error
}

// Analyst is an engine that can be started, as often as there are cores to use.
type Analyst struct {
	// Name is an added engine's name, or empty for the built-in one.
	Name  string
	Start func(ctx context.Context) (Engine, error)
	// NodesPerSecond, unless zero, turns time into nodes, so that a verdict is the same on every machine.
	NodesPerSecond search.Nodes
}

// Limits returns the limits of a search that is to take about so long.
func (a Analyst) Limits(effort time.Duration) search.Limits {
	if a.NodesPerSecond == 0 {
		return search.Limits{MoveTime: max(effort, time.Millisecond)}
	}
	return search.Limits{Nodes: max(1, search.Nodes(effort.Seconds()*float64(a.NodesPerSecond)))}
}

// BuiltIn returns Rookery's own engine, with one thread.
func BuiltIn() Analyst {
	const usualSpeed = 700_000
	return Analyst{NodesPerSecond: usualSpeed, Start: func(context.Context) (Engine, error) {
		return fitted{engine.New(engine.Config{Threads: 1})}, nil
	}}
}

// Added returns a UCI engine. Its centipawns are taken as they are.
func Added(name string, program uci.Program) Analyst {
	return Analyst{Name: name, Start: func(ctx context.Context) (Engine, error) {
		client, err := uci.Start(ctx, program)
		if err != nil {
			return nil, err
		}
		return client, nil
	}}
}

// builtInPawn turns the built-in engine's centipawns into Lichess's. It comes from cmd/agree -fit.
const builtInPawn = 0.95

// fitted is the built-in engine, put on the scale.
type fitted struct{ engine *engine.Engine }

func (f fitted) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	var relay func(search.Report)
	if progress != nil {
		relay = func(report search.Report) { progress(rescaled(report)) }
	}
	report, err := f.engine.Search(ctx, game, limits, relay)
	return rescaled(report), err
}

func (f fitted) NewGame(context.Context) error {
	f.engine.Clear()
	return nil
}

func (fitted) Close() error { return nil }

func rescaled(report search.Report) search.Report {
	report.Lines = slices.Clone(report.Lines)
	for i := range report.Lines {
		score := &report.Lines[i].Score
		score.Centipawns = search.Centipawns(math.Round(builtInPawn * float64(score.Centipawns)))
	}
	return report
}
