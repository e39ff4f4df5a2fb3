package review

import (
	"context"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/internal/calibration"
	"rookery/core/search"
	"rookery/core/settings"
	"rookery/core/uci"
)

// Analyst starts engines for analysis, one for each worker. Their scores are on the
// scale of WinChanceOf.
type Analyst struct {
	// Name is an added engine's name, or empty for the built-in one.
	Name  string
	Start func(ctx context.Context) (engine.Instance, error)
	// NodesPerSecond, unless zero, turns time into nodes, so that a review is the same on every machine.
	NodesPerSecond search.Nodes
}

// Limits returns the limits of a search that is to take about so long.
func (a Analyst) Limits(duration time.Duration) search.Limits {
	if a.NodesPerSecond == 0 {
		return search.Limits{MoveTime: max(duration, time.Millisecond)}
	}
	return search.Limits{Nodes: max(1, search.Nodes(duration.Seconds()*float64(a.NodesPerSecond)))}
}

// BuiltIn returns Rookery's own engine, with one thread.
func BuiltIn() Analyst {
	const usualSpeed = 700_000
	return Analyst{NodesPerSecond: usualSpeed, Start: func(ctx context.Context) (engine.Instance, error) {
		started, err := engine.Start(ctx, engine.Spec{})
		return calibration.Engine{Instance: started, Curve: new(calibration.Fitted())}, err
	}}
}

// exclusive is an engine that can say whether only one copy of it should run.
type exclusive interface{ Exclusive() bool }

var _ exclusive = (*uci.Client)(nil)

// Added returns a UCI engine, set up for analysis. Its centipawns are taken as they are.
func Added(name string, program uci.Program) Analyst {
	program.Analysis = true
	return Analyst{Name: name, Start: func(ctx context.Context) (engine.Instance, error) {
		return engine.Start(ctx, engine.Spec{Program: program})
	}}
}

// AnalystFor returns the engine that the settings choose for analysis, or the
// built-in one if that is gone or does not play these rules.
func AnalystFor(file *settings.File, rules board.Rules) Analyst {
	if added, found := file.Engine(file.Current().AnalysisEngine); found && added.Plays(rules) {
		return Added(added.Name, engine.Added(added).Program)
	}
	return BuiltIn()
}
