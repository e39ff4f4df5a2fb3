package uci

import (
	"errors"
	"fmt"

	"rookery/core/board"
)

// ErrClosed refuses the use of a client after Close.
var ErrClosed = errors.New("the engine has been closed")

// StartError reports a file that cannot be run.
type StartError struct {
	Path  string
	Cause error
}

func (e *StartError) Error() string { return fmt.Sprintf("cannot start %s: %v", e.Path, e.Cause) }

func (e *StartError) Unwrap() error { return e.Cause }

// NotEngineError reports a program that runs but does not speak UCI.
type NotEngineError struct{ Path string }

func (e *NotEngineError) Error() string { return e.Path + " is not a UCI engine" }

// HangError reports an engine that stopped answering, and has been ended.
type HangError struct{ Engine string }

func (e *HangError) Error() string { return e.Engine + " stopped answering" }

// DiedError reports an engine that ended by itself.
type DiedError struct {
	Engine string
	// Status is the system's description, such as "exit status 3".
	Status string
	// Stderr is the end of what the engine wrote there.
	Stderr string
}

func (e *DiedError) Error() string { return fmt.Sprintf("%s died (%s)", e.Engine, e.Status) }

// FloodError reports an engine that wrote without end, and has been ended.
type FloodError struct{ Engine string }

func (e *FloodError) Error() string { return e.Engine + " flooded its output" }

// IllegalMoveError reports a best move that cannot be played. The engine still runs.
type IllegalMoveError struct{ Engine, Move string }

func (e *IllegalMoveError) Error() string {
	return fmt.Sprintf("%s played the illegal move %q", e.Engine, e.Move)
}

// RulesError refuses a game under rules that the engine does not declare.
type RulesError struct {
	Engine string
	Rules  board.Rules
}

func (e *RulesError) Error() string { return fmt.Sprintf("%s does not play %s", e.Engine, e.Rules) }

// OptionError refuses a value that an option cannot take.
type OptionError struct{ Name, Value string }

func (e *OptionError) Error() string {
	return fmt.Sprintf("the option %s cannot be %.80q", e.Name, e.Value)
}
