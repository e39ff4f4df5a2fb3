package core

import (
	"rookery/core/board"
	"rookery/core/record"
)

// End is the state after a game was decided or stopped. Only Resume leaves it;
// a fresh game begins from a new Init.
type End struct{ game }

// Resume implements State.
func (s End) Resume(saved record.Record) (State, error) { return enter(s, saved) }

// Start is refused.
func (s End) Start(board.Position) (State, error) { return s, &GameOverError{} }

// Move is refused.
func (s End) Move(board.Request) (State, error) { return s, &GameOverError{} }

// Undo is refused.
func (s End) Undo() (State, error) { return s, &GameOverError{} }

// Status is refused.
func (s End) Status() (State, error) { return s, &GameOverError{} }

// Dismiss is refused.
func (s End) Dismiss() (State, error) { return s, &GameOverError{} }

// Resign is refused.
func (s End) Resign(board.Color) (State, error) { return s, &GameOverError{} }

// AgreeDraw is refused.
func (s End) AgreeDraw() (State, error) { return s, &GameOverError{} }

// FlagFall is refused.
func (s End) FlagFall(board.Color) (State, error) { return s, &GameOverError{} }

// End is refused.
func (s End) End() (State, error) { return s, &GameOverError{} }

// Pieces is refused.
func (End) Pieces() ([]board.Placed, error) { return nil, &GameOverError{} }

// Turn is refused.
func (End) Turn() (board.Color, error) { return White, &GameOverError{} }
