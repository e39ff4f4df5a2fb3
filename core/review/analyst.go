package review

import (
	"context"
	"time"

	"rookery/core/internal/calibration"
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
		curve := calibration.Fitted()
		return calibration.NewEngine(&curve), nil
	}}
}

// exclusive is an Engine that can say whether only one copy of it should run.
type exclusive interface{ Exclusive() bool }

var _ exclusive = (*uci.Client)(nil)

// Added returns a UCI engine, set up for analysis. Its centipawns are taken as they are.
func Added(name string, program uci.Program) Analyst {
	program.Analysis = true
	return Analyst{Name: name, Start: func(ctx context.Context) (Engine, error) {
		client, err := uci.Start(ctx, program)
		if err != nil {
			return nil, err
		}
		return client, nil
	}}
}
