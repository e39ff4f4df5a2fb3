package app

import (
	"context"
	"log"

	"rookery/core/engine"
	"rookery/core/settings"
	"rookery/core/uci"
	"rookery/ui/internal/app/task"
)

// EngineProber asks programs what they can do as engines, in the background.
type EngineProber struct {
	settings           *settings.File
	tasks              *task.Runner
	probing, searching task.Latest
}

// Probe replaces any probe that is in progress.
func (p *EngineProber) Probe(path string, done func(engine.Profile, error)) {
	p.probe(&p.probing, path, done)
}

// Cancel gives up the probe that is in progress, if any.
func (p *EngineProber) Cancel() { p.probing.Cancel() }

func (p *EngineProber) probe(latest *task.Latest, path string, done func(engine.Profile, error)) {
	latest.Start(p.tasks, func(ctx context.Context) func() {
		profile, err := engine.Probe(ctx, path)
		return func() { done(profile, err) }
	})
}

// AddStockfish adds an installed Stockfish, unless it has been added before.
// So it is run on one launch only, and stays away once removed.
func (p *EngineProber) AddStockfish() {
	p.searching.Start(p.tasks, func(context.Context) func() {
		path, found := uci.FindStockfish()
		return func() {
			if found && !p.settings.EverAdded(path) {
				p.probe(&p.searching, path, p.addFound)
			}
		}
	})
}

func (p *EngineProber) addFound(profile engine.Profile, err error) {
	if err == nil && !p.settings.EverAdded(profile.Engine.Path) {
		err = p.settings.AddEngine(profile.Engine)
	}
	if err != nil {
		log.Printf("adding Stockfish: %v", err) // Nobody asked for it, so nobody is told.
	}
}
