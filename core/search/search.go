// Package search says what any engine offers, built in or added: a game and
// limits go in, and scored lines come out.
package search

import (
	"context"
	"errors"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
)

// ErrNoMoves refuses a search of a position in which there is nothing to play.
var ErrNoMoves = errors.New("the position has no legal move")

// Engine finds moves. It runs one search at a time.
type Engine interface {
	// Search thinks about the game's last position until a limit is reached or
	// the context ends. Either way it returns the best move so far. Progress
	// may be nil; it is never called after Search has returned.
	Search(ctx context.Context, game Game, limits Limits, progress func(Report)) (Report, error)
}

// Depth counts the half-moves that a search looks ahead.
type Depth int

// Nodes counts the positions that a search visits.
type Nodes uint64

// Limits say when a search stops, which is at the first one reached. A field
// that is zero sets no limit, so with none set only the context ends it.
type Limits struct {
	Depth    Depth
	Nodes    Nodes
	MoveTime time.Duration
	// MateIn stops at a mate in this many moves or fewer.
	MateIn int

	// Left and Increment are the clocks, from which the engine budgets its time.
	Left, Increment clock.Times
	MovesToGo       int
	// Pondering, if not nil, suspends the time limits until it is closed.
	Pondering <-chan struct{}

	// MultiPV is how many lines to report, each with a different first move.
	MultiPV int
	// SearchMoves restricts the first move.
	SearchMoves []board.Move
}

// Line is a series of legal moves from the position searched, and what it is worth.
type Line struct {
	Score Score
	Depth Depth
	Moves []board.Move
}

// Report is what a search has found so far.
type Report struct {
	// Move is the move to play.
	Move board.Move
	// Lines are the best first, though a search that was stopped may have
	// looked at the later ones less deeply. There may be none.
	Lines    []Line
	SelDepth Depth
	Nodes    Nodes
	Elapsed  time.Duration
	// HashFull is how much of the transposition table is in use, in thousandths.
	HashFull int
	// Conduct is zero unless the engine plays like a person.
	Conduct Conduct
}

// Conduct is what a person would do on a turn besides moving.
type Conduct struct {
	// Think is how long they would take over the move. The engine has not waited for that.
	Think time.Duration
	// Resigns is set if they would resign in place of the move, and OffersDraw if they would offer a draw with it.
	Resigns, OffersDraw bool
}
