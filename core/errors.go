package core

import "rookery/core/board"

// NotStartedError refuses an operation that needs a game before there is one.
type NotStartedError struct{}

func (*NotStartedError) Error() string { return "game not started" }

// GameOverError refuses an operation after the game has ended.
type GameOverError = board.GameOverError

// StatusShownError refuses an operation while the status is on show.
type StatusShownError struct{}

func (*StatusShownError) Error() string { return "the status is on show" }

// NoStatusError refuses to dismiss a status that is not on show.
type NoStatusError struct{}

func (*NoStatusError) Error() string { return "no status to dismiss" }

// NothingToUndoError refuses an undo before the first move.
type NothingToUndoError struct{}

func (*NothingToUndoError) Error() string { return "no move to take back" }
