package analysis

import (
	"context"
	"sync"
	"time"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/core/search"
)

// pace is the least time between two pieces of news, since the window's queue has no bound.
const pace = 90 * time.Millisecond

type news struct {
	lines []search.Line
	final bool
	err   error
}

// question is one position to search. Its context ends when the board moves on.
type question struct {
	ctx    context.Context
	game   search.Game
	limits search.Limits
	post   func(func())
	heed   func(news)

	mu      sync.Mutex
	latest  news
	pending bool
}

func (q *question) putTo(mind search.Engine) error {
	if q.dropped() {
		return nil
	}
	report, err := mind.Search(q.ctx, q.game, q.limits, func(report search.Report) { q.tell(news{lines: linesOf(report)}) })
	lines := linesOf(report)
	switch {
	case q.dropped(): // If the engine has failed, the next search will say so.
		return nil
	case err != nil:
		return err
	case len(lines) == 0:
		return review.ErrNoScore
	}
	q.tell(news{lines: lines, final: true})
	return nil
}

func (q *question) dropped() bool { return q.ctx.Err() != nil }

func linesOf(report search.Report) (lines []search.Line) {
	for _, line := range report.Lines {
		if len(line.Moves) > 0 && len(lines) < Lines {
			line.Score = line.Score.For(board.White)
			lines = append(lines, line)
		}
	}
	return lines
}

// tell replaces any news that the window has not taken yet.
func (q *question) tell(latest news) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.latest = latest
	if !q.pending {
		q.pending = true
		time.AfterFunc(pace, func() {
			if !q.dropped() {
				q.post(q.deliver)
			}
		})
	}
}

func (q *question) deliver() {
	q.mu.Lock()
	latest := q.latest
	q.pending = false
	q.mu.Unlock()
	if !q.dropped() {
		q.heed(latest)
	}
}
