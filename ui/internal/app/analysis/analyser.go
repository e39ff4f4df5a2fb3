// Package analysis keeps an engine thinking about the position on a board. It does not know Fyne.
package analysis

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// Lines is how many lines are sought.
const Lines = 3

// usualEffort ends each search, so that a board left alone costs nothing.
const usualEffort = 12 * time.Second

// Result is what is known of the position being followed.
type Result struct {
	// Engine is an added engine's name, or empty for the built-in one.
	Engine string
	Game   record.Record
	// Lines are the best first, scored as White sees them. A finished game has none.
	Lines    []search.Line
	Thinking bool
	Err      error
}

// Analyser follows one board. Only the window's goroutine may call it, and only Close waits.
type Analyser struct {
	// Effort is about how long a position is searched.
	Effort time.Duration

	post    func(func())
	changed func()
	result  Result

	session *session
	drop    context.CancelFunc // gives up the question in hand
	running sync.WaitGroup
}

// New returns an analyser that reaches the window with post, and calls changed there when the engine has news.
func New(post func(func()), changed func()) *Analyser {
	return &Analyser{Effort: usualEffort, post: post, changed: changed, drop: func() {}}
}

// Result returns the latest news, which is never of an earlier position.
func (a *Analyser) Result() Result { return a.result }

// Follow turns to a game's last position, unless it is there already. An engine
// that has failed is not started again until after Rest.
func (a *Analyser) Follow(analyst review.Analyst, game record.Record) {
	if analyst.Name != a.result.Engine {
		a.Rest()
	}
	if a.result.Err != nil || sameGame(a.result.Game, game) {
		return
	}
	a.drop()
	a.result = Result{Engine: analyst.Name, Game: game, Thinking: !game.Verdict().Decided()}
	if !a.result.Thinking {
		return
	}
	if a.session == nil {
		started := newSession()
		a.session = started
		a.running.Go(func() { started.serve(analyst) })
	}
	ctx, drop := context.WithCancel(a.session.ctx)
	limits := analyst.Limits(a.Effort)
	limits.MoveTime, limits.Lines = cmp.Or(limits.MoveTime, usualEffort), Lines // Nodes alone could take long on a slow machine.
	a.drop = drop
	a.session.ask(&question{ctx: ctx, game: search.GameOf(game), limits: limits, post: a.post, heed: a.heed})
}

func (a *Analyser) heed(latest news) {
	a.result.Lines, a.result.Thinking, a.result.Err = latest.lines, !latest.final, latest.err
	a.changed()
}

// Rest stops the search and lets the engine go.
func (a *Analyser) Rest() {
	if a.session != nil {
		a.session.end()
	}
	a.session, a.result = nil, Result{}
}

// Close rests, and waits until no engine is left.
func (a *Analyser) Close() {
	a.Rest()
	a.running.Wait()
}

// sameGame compares the moves too, since a repetition changes what a position is worth.
func sameGame(a, b record.Record) bool {
	return a.Exists() && a.Rules() == b.Rules() && a.Position(0).FEN() == b.Position(0).FEN() &&
		slices.Equal(search.GameOf(a).Moves, search.GameOf(b).Moves)
}
