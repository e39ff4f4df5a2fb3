// Package analysis keeps an engine thinking about the position on a board.
package analysis

import (
	"cmp"
	"context"
	"time"

	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/ui/internal/app/task"
)

// usualEffort ends each search, so that a board left alone costs nothing.
const usualEffort = 12 * time.Second

// Options say what is sought.
type Options struct {
	// Lines is from 1 to settings.MaxAnalysisLines.
	Lines  int
	Threat bool
}

// Result is what is known of the position being followed.
type Result struct {
	// Engine is an added engine's name, or empty for the built-in one.
	Engine string
	Game   record.Record
	// Lines are the best first, scored as White sees them. A finished game has none.
	Lines    []search.Line
	Thinking bool
	// Unlimited is true from KeepGoing until Halt or Stop.
	Unlimited bool
	Threat    Threat
	Err       error
}

// Analyser follows one board. Only the Session's goroutine may call it.
type Analyser struct {
	// Effort is about how long a position is searched, unless the player asks for more.
	Effort time.Duration

	tasks   *task.Runner
	changed func()
	chosen  review.Analyst
	options Options
	result  Result
	search  task.Serial
	running *startedEngine
}

// New returns an analyser that calls changed when the engine has found something.
func New(tasks *task.Runner, changed func()) *Analyser {
	return &Analyser{Effort: usualEffort, tasks: tasks, changed: changed}
}

// Result returns the latest result, which is never that of an earlier position.
func (a *Analyser) Result() Result { return a.result }

// Follow turns to a game's last position, and seeks what is not yet known of it. An engine
// that has failed is not started again until after Stop.
func (a *Analyser) Follow(analyst review.Analyst, game record.Record, options Options) {
	if analyst.Name != a.result.Engine {
		a.Stop()
	}
	moved, before := !a.result.Game.SameMoves(game), a.options
	if a.result.Err != nil || !moved && options == before {
		return
	}
	a.chosen, a.options = analyst, options
	if moved {
		a.result = Result{Engine: analyst.Name, Game: game, Unlimited: a.result.Unlimited}
	}
	a.result.Lines = a.result.Lines[:min(len(a.result.Lines), options.Lines)]
	if moved || options.Lines > before.Lines {
		a.result.Thinking = a.searchable()
	}
	if moved || options.Threat != before.Threat {
		a.result.Threat = Threat{}
		if options.Threat && a.searchable() {
			a.result.Threat = newThreat(game.Current())
		}
	}
	a.run()
}

// KeepGoing lifts the limit on the search, for this position and the following ones.
func (a *Analyser) KeepGoing() { a.setUnlimited(true) }

// Halt ends the search and keeps its lines. The next position has the usual limit again.
func (a *Analyser) Halt() { a.setUnlimited(false) }

func (a *Analyser) setUnlimited(unlimited bool) {
	if a.result.Game.Exists() && a.result.Err == nil {
		a.result.Unlimited, a.result.Thinking = unlimited, unlimited && a.searchable()
		a.run()
		a.changed()
	}
}

// Stop ends the search and releases the engine.
func (a *Analyser) Stop() {
	a.search.Cancel()
	if a.running != nil {
		a.running.cancelStart()
		a.search.Queue(a.tasks, a.running.close)
	}
	a.running, a.result = nil, Result{}
}

func (a *Analyser) searchable() bool { return !a.result.Game.OutcomeByRules().Decided() }

// run starts the next search that is needed. The threat has the engine before the long search,
// but after a short one, which gives the score that it is measured against.
func (a *Analyser) run() {
	const shortShare, threatShare = 24, 8
	a.search.Cancel()
	switch seeking := a.result.Threat.State == Seeking; {
	case a.result.Err != nil:
	case seeking && len(a.result.Lines) == 0:
		a.searchLines(a.limits(a.Effort/shortShare), a.run)
	case seeking:
		a.searchThreat(a.limits(a.Effort / threatShare))
	case a.result.Thinking && a.result.Unlimited:
		a.searchLines(search.Limits{}, a.finish)
	case a.result.Thinking:
		a.searchLines(a.limits(a.Effort), a.finish)
	}
}

func (a *Analyser) finish() { a.result.Thinking = false }

func (a *Analyser) limits(effort time.Duration) search.Limits {
	limits := a.chosen.Limits(effort)
	limits.MoveTime = cmp.Or(limits.MoveTime, usualEffort) // Nodes alone could take long on a slow machine.
	return limits
}

func (a *Analyser) searchLines(limits search.Limits, then func()) {
	limits.MultiPV = a.options.Lines
	a.begin(search.GameOf(a.result.Game), limits, a.keepDeeper, func(lines []search.Line) {
		a.keepDeeper(lines)
		then()
	})
}

// keepDeeper holds on to what an earlier search of the position found, until a later one has caught up.
func (a *Analyser) keepDeeper(lines []search.Line) {
	if known := a.result.Lines; len(lines) > len(known) || len(lines) > 0 && lines[0].Depth >= known[0].Depth {
		a.result.Lines = lines
	}
}

func (a *Analyser) searchThreat(limits search.Limits) {
	limits.MultiPV = 1
	a.begin(a.result.Threat.Game, limits, func([]search.Line) {}, func(lines []search.Line) {
		a.result.Threat.judge(a.result.Lines[0], lines[0])
		a.run()
	})
}

// begin starts one search. Done has at least one line, and is not called if the engine fails.
func (a *Analyser) begin(game search.Game, limits search.Limits, progress, done func([]search.Line)) {
	started := a.engine()
	a.search.Start(a.tasks, func(ctx context.Context) func() {
		throttle := a.tasks.Throttle(ctx)
		lines, err := started.search(ctx, game, limits, func(found []search.Line) {
			throttle.Post(func() {
				progress(found)
				a.changed()
			})
		})
		throttle.Post(func() {
			if err != nil {
				a.result = Result{Engine: a.result.Engine, Game: a.result.Game, Err: err}
			} else {
				done(lines)
			}
			a.changed()
		})
		return nil
	})
}

// engine launches the engine apart from any search, so that stepping through
// a game does not keep restarting one that is slow to load.
func (a *Analyser) engine() *startedEngine {
	if a.running == nil {
		ctx, cancel := context.WithCancel(context.Background())
		started, analyst := &startedEngine{cancelStart: cancel}, a.chosen
		a.running = started
		a.search.Queue(a.tasks, func() { started.engine, started.err = analyst.Start(ctx) })
	}
	return a.running
}
