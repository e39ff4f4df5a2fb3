package uitest

import (
	"context"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/ui/internal/app/opponent"
)

// Computer is an opponent that a test thinks for. Its answers reach the room only
// when the test lets them, on the test's goroutine, as they would on the window's.
type Computer struct {
	t        *testing.T
	posted   chan func()
	searches chan Search
	verdicts chan bool
}

// Search is a question that the computer has been asked.
type Search struct {
	Stopped <-chan struct{}
	Game    search.Game
	Limits  search.Limits
	answer  chan board.Move
}

// patience is long because it only bounds a test that has already failed.
const patience = time.Minute

// NewComputer returns a computer that has been asked nothing yet.
func NewComputer(t *testing.T) *Computer {
	const plenty = 64
	return &Computer{t: t, posted: make(chan func(), plenty), searches: make(chan Search, plenty), verdicts: make(chan bool, 1)}
}

// Post is an opponent.Post.
func (c *Computer) Post(deliver func()) { c.posted <- deliver }

// Minds has the test stand in for every level, for hints and for judging a draw.
func (c *Computer) Minds() opponent.Minds {
	return opponent.Minds{
		Level:   func(record.Level) search.Engine { return c },
		Adviser: func() search.Engine { return c },
		AcceptsDraw: func(ctx context.Context, _ search.Game, _ board.Color) bool {
			select {
			case verdict := <-c.verdicts:
				return verdict
			case <-ctx.Done():
				return true
			}
		},
	}
}

// Search implements search.Engine. Like a real engine, it names a move even when stopped.
func (c *Computer) Search(ctx context.Context, game search.Game, limits search.Limits, _ func(search.Report)) (search.Report, error) {
	asked := Search{ctx.Done(), game, limits, make(chan board.Move, 1)}
	c.searches <- asked
	select {
	case move := <-asked.answer:
		return search.Report{Move: move}, nil
	case <-ctx.Done():
		return search.Report{Move: game.Current().AppendMoves(nil)[0]}, nil
	}
}

// Asked waits for a search that has not been stopped.
func (c *Computer) Asked() Search {
	c.t.Helper()
	for {
		if asked := receive(c.t, c.searches); !asked.IsStopped() {
			return asked
		}
	}
}

// IsStopped reports whether the search has been told to stop.
func (s Search) IsStopped() bool {
	select {
	case <-s.Stopped:
		return true
	default:
		return false
	}
}

// Answer ends a search with a move, and returns what hands that to the room.
func (c *Computer) Answer(asked Search, typed string) (deliver func()) {
	c.t.Helper()
	move, err := asked.Game.Current().ParseTyped(typed)
	Must(c.t, err)
	asked.answer <- move
	return receive(c.t, c.posted)
}

// Reply answers the search in hand, and lets the answer through.
func (c *Computer) Reply(typed string) {
	c.t.Helper()
	c.Answer(c.Asked(), typed)()
}

// Judge answers the offer of a draw.
func (c *Computer) Judge(accept bool) {
	c.t.Helper()
	c.verdicts <- accept
	c.Deliver()
}

// Deliver waits for the next result of any worker, and lets it through.
func (c *Computer) Deliver() {
	c.t.Helper()
	receive(c.t, c.posted)()
}

func receive[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(patience):
		t.Fatal("the computer was never heard from")
	}
	return value
}
