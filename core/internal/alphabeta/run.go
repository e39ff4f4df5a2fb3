package alphabeta

import (
	"slices"
	"sync/atomic"
	"time"

	"rookery/core/board"
	"rookery/core/search"
)

// pollInterval is how many nodes pass between checks of the limits: under a millisecond.
const pollInterval = 1024

// searchRun is what the workers of one search share.
type searchRun struct {
	table      *transpositionTable
	game       search.Game
	moves      []board.Move
	multiPV    int
	done       <-chan struct{}
	started    time.Time
	totalNodes atomic.Uint64
	stop       atomic.Bool

	// The rest belongs to the main worker, whose result is the one returned.
	mainWorker *worker
	limits     search.Limits
	budget     timeBudget
	trend      bestMoveTrend
	// clockStarted is when pondering ended, or else the start.
	clockStarted time.Time
}

func (w *worker) poll() {
	totalNodes := w.flushNodes()
	w.nextPoll = w.nodes + pollInterval
	if w == w.mainWorker {
		if limit := w.limits.Nodes; limit > totalNodes {
			w.nextPoll = min(w.nextPoll, w.nodes+limit-totalNodes)
		} else if limit > 0 && w.rootDepth > 1 {
			// Always finish depth 1, so that the move played has been searched.
			w.stop.Store(true)
		}
		if isClosed(w.done) || w.budget.maximum > 0 && w.spent() >= w.budget.maximum {
			w.stop.Store(true)
		}
	}
	w.stopped = w.stop.Load()
}

// flushNodes adds the worker's new nodes to the shared count, and returns the total.
func (w *worker) flushNodes() search.Nodes {
	fresh := w.nodes - w.flushed
	w.flushed = w.nodes
	return search.Nodes(w.totalNodes.Add(uint64(fresh)))
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// spent is the time that has run on the engine's own clock.
func (r *searchRun) spent() time.Duration {
	if r.limits.Pondering != nil {
		if !isClosed(r.limits.Pondering) {
			return 0
		}
		r.limits.Pondering, r.clockStarted = nil, time.Now()
	}
	return time.Since(r.clockStarted)
}

// shouldStop reports, after each iteration, whether a limit has been reached.
func (r *searchRun) shouldStop() bool {
	w := r.mainWorker
	best := &w.rootMoves[0]
	mateIn := scoreOf(best.value, &w.frames[0].position).MateIn
	switch {
	case r.limits.Depth > 0 && w.rootDepth >= int(r.limits.Depth),
		r.limits.Nodes > 0 && w.flushNodes() >= r.limits.Nodes,
		mateIn > 0 && mateIn <= r.limits.MateIn:
		return true
	case r.budget.optimum == 0:
		return false
	}
	timeFactor := r.trend.timeFactor(best, w.nodes)
	if len(r.moves) == 1 {
		timeFactor /= 10
	}
	return float64(r.spent()) > timeFactor*float64(r.budget.optimum)
}

func (r *searchRun) report() search.Report {
	w := r.mainWorker
	report := search.Report{
		Move: w.rootMoves[0].move, SelDepth: search.Depth(max(w.selDepth, w.rootMoves[0].depth)),
		Nodes: w.flushNodes(), Elapsed: time.Since(r.started), HashFull: r.table.hashFull(),
	}
	for _, m := range w.rootMoves[:r.multiPV] {
		if m.depth > 0 {
			score := scoreOf(m.value, &w.frames[0].position)
			report.Lines = append(report.Lines, search.Line{Score: score, Depth: search.Depth(m.depth), Moves: slices.Clone(m.pv)})
		}
	}
	return report
}
