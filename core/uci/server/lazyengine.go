package server

import (
	"math/rand/v2"
	"runtime/debug"

	"rookery/core/engine"
	"rookery/core/search"
)

// fullStrength is the Level at which no errors are made on purpose.
const fullStrength engine.Level = 0

// engineOptions are the options whose change needs a new engine.
type engineOptions struct {
	engine.Config
	level engine.Level
}

// lazyEngine builds its engine on first use, so that setting several options allocates one table.
type lazyEngine struct {
	build   func(engineOptions) search.Engine
	options engineOptions
	engine  search.Engine
}

func newEngine(wanted engineOptions) search.Engine {
	if wanted.level == fullStrength {
		return engine.New(wanted.Config)
	}
	return engine.NewPlayer(wanted.level, rand.Uint64())
}

func (l *lazyEngine) engineFor(wanted engineOptions) search.Engine {
	if l.engine != nil && l.options != wanted {
		l.engine = nil
		debug.FreeOSMemory() // the old table and the new may not both fit
	}
	if l.engine == nil {
		l.options, l.engine = wanted, l.build(wanted)
	}
	return l.engine
}

// clear drops a weakened engine instead of clearing it, since only a new seed varies its openings.
func (l *lazyEngine) clear() {
	if full, ok := l.engine.(interface{ Clear() }); ok {
		full.Clear()
	} else {
		l.engine = nil
	}
}
