package match

import (
	"context"
	"fmt"
	"io"

	"rookery/core/clock"
	"rookery/core/search"
)

// Who is one of the two players, whichever colour it has.
type Who int

// The two players, as Config.Players lists them.
const (
	First Who = iota
	Second
)

// Player is one side of a match.
type Player struct {
	Name string
	// New makes an engine, with another seed for every game. One with a method
	// NewGame(context.Context) error or Clear() is kept from game to game until
	// it forfeits. One that is an io.Closer is closed.
	New func(ctx context.Context, seed uint64) (search.Engine, error)
	// Limits hold for every move.
	Limits search.Limits
	// Clock, unless zero, is kept by the match, and overstepping it loses.
	Clock clock.Allowance
}

// seat is a player and its engine in one of the games that run at once.
type seat struct {
	Player
	engine search.Engine
}

type restartable interface {
	NewGame(ctx context.Context) error
}

func (s *seat) prepare(ctx context.Context, seed uint64) error {
	switch kept := s.engine.(type) {
	case restartable:
		if kept.NewGame(ctx) == nil {
			return nil
		}
	case interface{ Clear() }:
		kept.Clear()
		return nil
	}
	s.vacate()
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

func (s *seat) vacate() {
	if closer, ok := s.engine.(io.Closer); ok {
		_ = closer.Close() // its games are over either way
	}
	s.engine = nil
}
