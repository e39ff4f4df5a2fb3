package server

import (
	"math/rand/v2"
	"runtime/debug"

	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/search"
)

// noLevel is the Level at which the engine plays at full strength.
const noLevel record.Level = 0

// engineOptions are the options whose change needs a new engine.
type engineOptions struct {
	engine.Config
	level         record.Level
	limitStrength bool
	elo           record.Rating
	variety       engine.Variety
}

// lazyEngine builds its engine on first use, so that setting several options allocates one table.
type lazyEngine struct {
	build   func(engineOptions) search.Engine
	options engineOptions
	engine  search.Engine
}

func newEngine(wanted engineOptions) search.Engine {
	switch {
	case wanted.limitStrength:
		return pacedEngine{engine.NewPlayer(wanted.elo, wanted.variety, rand.Uint64())}
	case wanted.level != noLevel:
		return pacedEngine{engine.NewPlayer(wanted.level.Rating(), wanted.variety, rand.Uint64())}
	default:
		return engine.New(wanted.Config)
	}
}

func (l *lazyEngine) engineFor(wanted engineOptions) search.Engine {
	if l.engine != nil && l.options != wanted {
		l.engine = nil
		if l.options.Config != wanted.Config {
			debug.FreeOSMemory() // the old table and the new may not both fit
		}
	}
	if l.engine == nil {
		l.options, l.engine = wanted, l.build(wanted)
	}
	return l.engine
}

// clear has nothing to do for an engine that plays like a person, which forgets each search.
func (l *lazyEngine) clear() {
	if full, ok := l.engine.(interface{ Clear() }); ok {
		full.Clear()
	}
}
