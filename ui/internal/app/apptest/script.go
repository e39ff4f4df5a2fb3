package apptest

import (
	"context"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/search"
	"rookery/ui/internal/app/opponent"
)

// Script is an opponent that a test thinks for. Its answers reach the room only
// when the test lets them, on the test's goroutine, as they would on the window's.
type Script struct {
	t           testing.TB
	posted      chan func()
	searches    chan Search
	drawAnswers chan bool
}

// Search is a question that the computer has been asked.
type Search struct {
	Stopped <-chan struct{}
	Game    search.Game
	Limits  search.Limits
	answer  chan search.Report
}

// timeout is long because it only bounds a test that has already failed.
const timeout = time.Minute

// NewScript returns a script that has been asked nothing yet.
func NewScript(t testing.TB) *Script {
	const plenty = 1024
	return &Script{t: t, posted: make(chan func(), plenty), searches: make(chan Search, plenty), drawAnswers: make(chan bool, 1)}
}

// Post stands in for fyne.Do.
func (s *Script) Post(deliver func()) { s.posted <- deliver }

// Engines has the test stand in for every level, for hints and for judging a draw. Added engines are really started.
func (s *Script) Engines() opponent.Engines {
	return opponent.Engines{
		Launch: func(ctx context.Context, spec engine.Spec) (engine.Instance, error) {
			if spec.Program.Path != "" {
				return engine.Start(ctx, spec)
			}
			return s, nil
		},
		AcceptsDraw: func(ctx context.Context, _ search.Game, _ board.Color) bool {
			select {
			case accept := <-s.drawAnswers:
				return accept
			case <-ctx.Done():
				return true
			}
		},
	}
}

// NewGame implements engine.Instance.
func (*Script) NewGame(context.Context) error { return nil }

// Close implements engine.Instance.
func (*Script) Close() error { return nil }

// Search implements search.Engine. Like a real engine, it names a move even when stopped.
func (s *Script) Search(ctx context.Context, game search.Game, limits search.Limits, _ func(search.Report)) (search.Report, error) {
	asked := Search{ctx.Done(), game, limits, make(chan search.Report, 1)}
	s.searches <- asked
	select {
	case report := <-asked.answer:
		return report, nil
	case <-ctx.Done():
		return search.Report{Move: game.Current().AppendMoves(nil)[0]}, nil
	}
}

// Asked waits for a search that has not been stopped.
func (s *Script) Asked() Search {
	s.t.Helper()
	for {
		if asked := receive(s.t, s.searches); !asked.IsStopped() {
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
func (s *Script) Answer(asked Search, typed string) (deliver func()) {
	s.t.Helper()
	return s.answer(asked, typed, search.Conduct{})
}

// ReplyWith is Reply for an opponent that plays like a person.
func (s *Script) ReplyWith(typed string, conduct search.Conduct) {
	s.t.Helper()
	s.answer(s.Asked(), typed, conduct)()
}

func (s *Script) answer(asked Search, typed string, conduct search.Conduct) (deliver func()) {
	s.t.Helper()
	move, err := asked.Game.Current().ParseTyped(typed)
	Must(s.t, err)
	asked.answer <- search.Report{Move: move, Conduct: conduct}
	return receive(s.t, s.posted)
}

// Reply answers the search in hand, and lets the answer through.
func (s *Script) Reply(typed string) {
	s.t.Helper()
	s.Answer(s.Asked(), typed)()
}

// Judge answers the offer of a draw.
func (s *Script) Judge(accept bool) {
	s.t.Helper()
	s.drawAnswers <- accept
	s.Deliver()
}

// Deliver waits for the next result of any worker, and lets it through.
func (s *Script) Deliver() {
	s.t.Helper()
	receive(s.t, s.posted)()
}

func receive[T any](t testing.TB, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(timeout):
		t.Fatal("the computer was never heard from")
	}
	return value
}

// DeliverUntil lets the workers' results through until a condition holds.
func (s *Script) DeliverUntil(done func() bool) {
	s.t.Helper()
	for !done() {
		s.Deliver()
	}
}
