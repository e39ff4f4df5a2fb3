// Package analysis keeps an engine thinking about the position on a board.
package analysis

import (
	"cmp"
	"context"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/ui/internal/app/task"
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

// Analyser follows one board. Only the Session's goroutine may call it.
type Analyser struct {
	// Effort is about how long a position is searched.
	Effort time.Duration

	tasks   *task.Runner
	changed func()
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

// Follow turns to a game's last position, unless it is there already. An engine
// that has failed is not started again until after Stop.
func (a *Analyser) Follow(analyst review.Analyst, game record.Record) {
	if analyst.Name != a.result.Engine {
		a.Stop()
	}
	if a.result.Err != nil || a.result.Game.SameMoves(game) {
		return
	}
	a.search.Cancel()
	a.result = Result{Engine: analyst.Name, Game: game, Thinking: !game.OutcomeByRules().Decided()}
	if !a.result.Thinking {
		return
	}
	limits, moves := analyst.Limits(a.Effort), search.GameOf(game)
	limits.MoveTime, limits.MultiPV = cmp.Or(limits.MoveTime, usualEffort), Lines // Nodes alone could take long on a slow machine.
	a.start(analyst)
	started := a.running
	a.search.Start(a.tasks, func(ctx context.Context) func() {
		throttle := a.tasks.Throttle(ctx)
		lines, err := started.search(ctx, moves, limits, func(report search.Report) {
			found := linesOf(report)
			throttle.Post(func() { a.show(found, true, nil) })
		})
		throttle.Post(func() { a.show(lines, false, err) })
		return nil
	})
}

func (a *Analyser) show(lines []search.Line, thinking bool, err error) {
	a.result.Lines, a.result.Thinking, a.result.Err = lines, thinking, err
	a.changed()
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

// start launches the engine apart from any search, so that stepping through
// a game does not keep restarting one that is slow to load.
func (a *Analyser) start(analyst review.Analyst) {
	if a.running != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	started := &startedEngine{cancelStart: cancel}
	a.running = started
	a.search.Queue(a.tasks, func() { started.engine, started.err = analyst.Start(ctx) })
}

// startedEngine keeps its hash table from one position to the next. Only the analyser's jobs touch engine and err.
type startedEngine struct {
	cancelStart context.CancelFunc
	engine      engine.Instance
	err         error
}

func (s *startedEngine) search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) ([]search.Line, error) {
	if s.err != nil {
		return nil, s.err
	}
	report, err := s.engine.Search(ctx, game, limits, progress)
	if err != nil {
		return nil, err
	}
	if lines := linesOf(report); len(lines) > 0 {
		return lines, nil
	}
	return nil, review.ErrNoScore
}

func (s *startedEngine) close() {
	if s.err == nil {
		_ = s.engine.Close() // Nothing depends on how an engine exits.
	}
}

func linesOf(report search.Report) (lines []search.Line) {
	for _, line := range report.Lines {
		if len(line.Moves) > 0 && len(lines) < Lines {
			line.Score = line.Score.For(board.White)
			lines = append(lines, line)
		}
	}
	return lines
}
