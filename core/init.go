package core

import (
	"rookery/core/board"
	"rookery/core/record"
)

// Init is the state before a game. Its zero value is ready to use.
type Init struct{ game }

// Start implements State.
func (s Init) Start(from board.Position) (State, error) { return enter(s, record.New(from)) }

// Resume implements State.
func (s Init) Resume(saved record.Record) (State, error) { return enter(s, saved) }

// End leads to an End that has no game, and so no points.
func (s Init) End() (State, error) { return End(s), nil }

// Move is refused.
func (s Init) Move(board.Request) (State, error) { return s, &NotStartedError{} }

// Undo is refused.
func (s Init) Undo() (State, error) { return s, &NotStartedError{} }

// Status is refused.
func (s Init) Status() (State, error) { return s, &NotStartedError{} }

// Dismiss is refused.
func (s Init) Dismiss() (State, error) { return s, &NotStartedError{} }

// Resign is refused.
func (s Init) Resign(board.Color) (State, error) { return s, &NotStartedError{} }

// AgreeDraw is refused.
func (s Init) AgreeDraw() (State, error) { return s, &NotStartedError{} }

// FlagFall is refused.
func (s Init) FlagFall(board.Color) (State, error) { return s, &NotStartedError{} }

// Pieces is refused.
func (Init) Pieces() ([]board.Placed, error) { return nil, &NotStartedError{} }

// Turn is refused.
func (Init) Turn() (board.Color, error) { return White, &NotStartedError{} }
