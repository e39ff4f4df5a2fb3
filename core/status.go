package core

import (
	"rookery/core/board"
	"rookery/core/record"
)

// Status is a running game with its points on show. Whatever moves the game on
// puts them away; whatever is refused leaves them up.
type Status struct{ game }

// Start implements State.
func (s Status) Start(from board.Position) (State, error) { return enter(s, record.New(from)) }

// Resume implements State.
func (s Status) Resume(saved record.Record) (State, error) { return enter(s, saved) }

// Move implements State.
func (s Status) Move(request board.Request) (State, error) {
	return s.unlessRefused(Play(s).Move(request))
}

// Undo implements State.
func (s Status) Undo() (State, error) { return s.unlessRefused(Play(s).Undo()) }

// Status is refused.
func (s Status) Status() (State, error) { return s, &StatusShownError{} }

// Dismiss implements State.
func (s Status) Dismiss() (State, error) { return Play(s), nil }

// Resign implements State.
func (s Status) Resign(loser board.Color) (State, error) { return Play(s).Resign(loser) }

// AgreeDraw implements State.
func (s Status) AgreeDraw() (State, error) { return Play(s).AgreeDraw() }

// FlagFall implements State.
func (s Status) FlagFall(late board.Color) (State, error) { return Play(s).FlagFall(late) }

// End implements State.
func (s Status) End() (State, error) { return End(s), nil }

// Pieces is refused.
func (Status) Pieces() ([]board.Placed, error) { return nil, &StatusShownError{} }

// Turn is refused.
func (Status) Turn() (board.Color, error) { return White, &StatusShownError{} }

func (s Status) unlessRefused(next State, err error) (State, error) {
	if err != nil {
		return s, err
	}
	return next, nil
}
