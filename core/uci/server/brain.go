package server

import (
	"math/rand/v2"
	"runtime/debug"

	"rookery/core/engine"
	"rookery/core/search"
)

// fullStrength is the Level at which no errors are made on purpose.
const fullStrength engine.Level = 0

// setup is the options that take a new engine when they change.
type setup struct {
	engine.Config
	level engine.Level
}

// brain makes its engine only when one is needed, so that several options cost one table.
type brain struct {
	build  func(setup) search.Engine
	setup  setup
	engine search.Engine
}

func builtIn(wanted setup) search.Engine {
	if wanted.level == fullStrength {
		return engine.New(wanted.Config)
	}
	return engine.NewPlayer(wanted.level, rand.Uint64())
}

func (b *brain) engineFor(wanted setup) search.Engine {
	if b.engine != nil && b.setup != wanted {
		b.engine = nil
		debug.FreeOSMemory() // the old table and the new may not both fit
	}
	if b.engine == nil {
		b.setup, b.engine = wanted, b.build(wanted)
	}
	return b.engine
}

// clear replaces a player, since another seed is what varies its openings.
func (b *brain) clear() {
	if full, ok := b.engine.(interface{ Clear() }); ok {
		full.Clear()
	} else {
		b.engine = nil
	}
}
