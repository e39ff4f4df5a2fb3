// Package engine is the built-in engine: at full strength as an Engine, and as
// a Player that plays like a person of some rating. Both play all three rule sets.
package engine

import (
	"cmp"
	"context"

	"rookery/core/internal/alphabeta"
	"rookery/core/search"
)

// The bounds of a Config.
const (
	DefaultTableMB = 16
	MaxTableMB     = 16384
	MaxThreads     = 256
)

// Config says how much of the machine an Engine uses. A field that is zero
// takes its default, and one out of bounds the nearest bound.
type Config struct {
	Threads int
	TableMB int
}

// Engine searches at full strength. With one thread and no time limit, the
// same searches in the same order give the same results on any machine.
type Engine struct{ searcher *alphabeta.Searcher }

// New returns an engine. It runs no goroutine between searches.
func New(config Config) *Engine {
	return &Engine{alphabeta.New(max(1, min(cmp.Or(config.TableMB, DefaultTableMB), MaxTableMB)), max(1, min(config.Threads, MaxThreads)))}
}

// Search implements search.Engine.
func (e *Engine) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	return e.searcher.Search(ctx, game, limits, progress)
}

// Clear forgets all earlier searches, as before a new game.
func (e *Engine) Clear() { e.searcher.Clear() }
