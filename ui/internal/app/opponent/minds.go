package opponent

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/search"
)

// Minds is what does the thinking, apart from added engines. Tests put their own in.
type Minds struct {
	Level       func(record.Level) search.Engine
	Adviser     func() search.Engine
	AcceptsDraw func(context.Context, search.Game, board.Color) bool
	// Moment is about how long a reply is held back, so that it can be followed.
	Moment time.Duration
}

// BuiltIn returns Rookery's own engine. It takes no memory until it is asked something.
func BuiltIn() Minds {
	return Minds{
		Level: func(level record.Level) search.Engine {
			return engine.NewPlayer(engine.Level(min(level, TopLevel)), rand.Uint64())
		},
		Adviser:     sync.OnceValue(func() search.Engine { return engine.New(engine.Config{Threads: 1, TableMB: 16}) }),
		AcceptsDraw: engine.AcceptsDraw,
		Moment:      700 * time.Millisecond,
	}
}

// pause varies as a person's does, and with a clock takes only a sliver of what is left.
func pause(moment, left time.Duration, timed bool) time.Duration {
	const shareOfClock = 100
	varied := moment*2/3 + rand.N(moment*2/3+1)
	if timed {
		return min(varied, left/shareOfClock)
	}
	return varied
}
