package reviewqueue

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

const (
	// savePause is the most work that a crash can cost.
	savePause = 5 * time.Second
	// mostInBackground keeps the engines' memory modest on a machine with many cores.
	mostInBackground = 4
)

// job is one game to review. It may be interrupted and taken up again.
type job struct {
	subject  library.Subject
	analysts analysts
	// queued is set for a game of the backlog, whose moves the worker reads.
	queued *waitingGame
	game   record.Record
	// afresh is true until something has been found that replaces the earlier review.
	afresh bool

	// These two are under the coach's lock.
	progress  review.Progress
	interrupt context.CancelFunc
}

// due returns the job that should be in hand, or nil. The lock is held.
func (c *Coach) due() *job {
	switch {
	case c.ctx.Err() != nil:
		return nil
	case len(c.asked) > 0:
		return c.asked[len(c.asked)-1]
	case c.held:
		return nil
	default:
		return c.backlog.next()
	}
}

// reschedule follows a change in what is wanted. The lock is held.
func (c *Coach) reschedule() {
	due := c.due()
	if c.current != nil && c.current != due {
		c.current.interrupt()
	}
	if due != nil && !c.working {
		c.working = true
		c.running.Go(c.work)
	}
	c.changed()
}

// work is the one goroutine that reviews and stores, so an older review never overwrites a newer.
func (c *Coach) work() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.current = c.due(); c.current != nil; c.current = c.due() {
		j := c.current
		ctx, interrupt := context.WithCancel(c.ctx)
		j.interrupt = interrupt
		c.mu.Unlock()
		failure, unsaved := c.run(ctx, j)
		c.mu.Lock()
		if failure == nil || ctx.Err() == nil {
			c.finish(j, failure, unsaved)
		}
		interrupt()
		c.changed()
	}
	c.working = false
}

// finish retires a job, unless it was cancelled or replaced meanwhile. The lock is held.
func (c *Coach) finish(j *job, failure, unsaved error) {
	switch j {
	case c.askedFor(j.subject):
		c.asked = without(c.asked, j.subject)
		c.memory.use(j.subject).failure = failure
	case c.backlog.first:
		c.backlog.advance(cmp.Or(failure, unsaved))
	}
}

// run returns why the review was not finished, and why what was found was not stored.
func (c *Coach) run(ctx context.Context, j *job) (failure, unsaved error) {
	if j.queued != nil { // It is read again after a rest, since a room may have been played on.
		j.game, failure = j.queued.read(c.config.Library)
		if failure != nil {
			return failure, nil
		}
	}
	if !j.game.Exists() || j.game.Len() == 0 {
		return nil, nil
	}
	earlier, isStored := c.earlier(j)
	if earlier != nil {
		// A finished review stands whichever engine made it.
		if carried := earlier.For(j.game); carried.Done() {
			c.show(j, carried, 1)
			if isStored && sameMoves(earlier.Game, j.game) {
				return nil, nil
			}
			return nil, c.store(j, carried)
		}
	}
	found, failure := c.search(ctx, j, earlier)
	if found == nil {
		return failure, nil
	}
	return failure, c.store(j, found)
}

// search returns nil if the engine found nothing new.
func (c *Coach) search(ctx context.Context, j *job, earlier *review.Review) (found *review.Review, err error) {
	reviewer := review.Reviewer{Analyst: j.analysts[j.game.Rules()], Glance: c.config.Glance}
	if j.queued != nil {
		reviewer.Workers = max(1, min(runtime.GOMAXPROCS(0)-1, mostInBackground))
	}
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	before, saved := j.progress, time.Now()
	_, err = reviewer.Review(ctx, j.game, earlier, func(r *review.Review, progress review.Progress) {
		// The end of a game is scored without the engine, and alone must not replace an earlier review.
		if !slices.ContainsFunc(r.Findings, func(f review.Finding) bool { return len(f.Best.Moves) > 0 }) {
			return
		}
		found, j.afresh = r, false
		c.show(j, r, before+(1-before)*progress)
		if time.Since(saved) < savePause {
			return
		}
		if err := c.store(j, r); isGone(err) {
			giveUp(err)
		}
		saved = time.Now()
	})
	if errors.Is(err, context.Canceled) {
		err = cmp.Or(context.Cause(ctx), err)
	}
	return found, err
}

// show hands a review to State. One from the backlog is judged only if its game has been looked at.
func (c *Coach) show(j *job, r *review.Review, progress review.Progress) {
	c.mu.Lock()
	wanted := j.queued == nil || c.memory.find(j.subject) != nil
	c.mu.Unlock()
	if !wanted {
		return
	}
	latest := judge(r)
	c.mu.Lock()
	defer c.mu.Unlock()
	known := c.memory.use(j.subject)
	known.replace(latest)
	known.failure, j.progress = nil, progress
	c.changed()
}
