package match

import (
	"context"
	"fmt"
	"io"

	"rookery/core/clock"
	"rookery/core/search"
)

// PlayerIndex is one of the two players, whichever colour it has.
type PlayerIndex int

// The two players, as Config.Players lists them.
const (
	First PlayerIndex = iota
	Second
)

// Player is one side of a match.
type Player struct {
	Name string
	// New makes an engine. One with a NewGame method is kept from game to game until it
	// forfeits; any other is made again, with a new seed. One that is an io.Closer is
	// closed.
	New func(ctx context.Context, seed uint64) (search.Engine, error)
	// Limits hold for every move.
	Limits search.Limits
	// Clock, unless zero, is kept by the match, and overstepping it loses.
	Clock clock.Allowance
}

// engineSlot holds a player's engine for one of the match's workers.
type engineSlot struct {
	Player
	engine search.Engine
}

type restartable interface {
	NewGame(ctx context.Context) error
}

func (s *engineSlot) prepare(ctx context.Context, seed uint64) error {
	if running, ok := s.engine.(restartable); ok && running.NewGame(ctx) == nil {
		return nil
	}
	s.close()
	engine, err := s.New(ctx, seed)
	if err == nil {
		s.engine = engine
		// Some engines allocate their tables now, which must not be on their clock.
		if fresh, ok := engine.(restartable); ok {
			err = fresh.NewGame(ctx)
		}
	}
	if err != nil {
		return fmt.Errorf("starting %s: %w", s.Name, err)
	}
	return nil
}

func (s *engineSlot) close() {
	if closer, ok := s.engine.(io.Closer); ok {
		_ = closer.Close() // its games are over either way
	}
	s.engine = nil
}
