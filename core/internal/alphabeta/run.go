package alphabeta

import (
	"slices"
	"sync/atomic"
	"time"

	"rookery/core/board"
	"rookery/core/search"
)

// pollEvery is how many nodes pass between looks at the limits: under a millisecond.
const pollEvery = 1024

// run is what the workers of one search share.
type run struct {
	table    *table
	game     search.Game
	moves    []board.Move
	lines    int
	handicap *Handicap
	done     <-chan struct{}
	started  time.Time
	visited  atomic.Uint64
	over     atomic.Bool

	// The rest belongs to the leader, the worker whose result counts.
	leader *worker
	limits search.Limits
	budget budget
	trend  trend
	// clockStarted is when pondering ended, or else the start.
	clockStarted time.Time
}

func (w *worker) poll() {
	visited := w.count()
	w.nextPoll = w.nodes + pollEvery
	if w == w.leader {
		if limit := w.limits.Nodes; limit > visited {
			w.nextPoll = min(w.nextPoll, w.nodes+limit-visited)
		} else if limit > 0 && w.rootDepth > 1 {
			// The first depth is always finished, so that no move is played unseen.
			w.over.Store(true)
		}
		if isClosed(w.done) || w.budget.most > 0 && w.spent() >= w.budget.most {
			w.over.Store(true)
		}
	}
	w.stopped = w.over.Load()
}

// count adds the worker's new nodes to those of all, and returns the total.
func (w *worker) count() search.Nodes {
	fresh := w.nodes - w.counted
	w.counted = w.nodes
	return search.Nodes(w.visited.Add(uint64(fresh)))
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
func (r *run) spent() time.Duration {
	if r.limits.Pondering != nil {
		if !isClosed(r.limits.Pondering) {
			return 0
		}
		r.limits.Pondering, r.clockStarted = nil, time.Now()
	}
	return time.Since(r.clockStarted)
}

// isEnough reports, after each depth, whether a limit says to go no deeper.
func (r *run) isEnough() bool {
	w := r.leader
	best := &w.rootMoves[0]
	mateIn := scoreOf(best.value, &w.frames[0].position).MateIn
	switch {
	case r.limits.Depth > 0 && w.rootDepth >= int(r.limits.Depth),
		r.limits.Nodes > 0 && w.count() >= r.limits.Nodes,
		mateIn > 0 && mateIn <= r.limits.MateIn:
		return true
	case r.budget.usual == 0:
		return false
	}
	patience := r.trend.patience(best, w.nodes)
	if len(r.moves) == 1 {
		patience /= 10
	}
	return float64(r.spent()) > patience*float64(r.budget.usual)
}

func (r *run) report() search.Report {
	w := r.leader
	report := search.Report{
		Move: w.rootMoves[0].move, Deepest: search.Depth(max(w.deepest, w.rootMoves[0].depth)),
		Nodes: w.count(), Elapsed: time.Since(r.started), TableFull: r.table.thousandthsFull(),
	}
	for _, m := range w.rootMoves[:r.lines] {
		if m.depth > 0 {
			score := scoreOf(shifted(m.value, -m.bias), &w.frames[0].position)
			report.Lines = append(report.Lines, search.Line{Score: score, Depth: search.Depth(m.depth), Moves: slices.Clone(m.line)})
		}
	}
	return report
}
