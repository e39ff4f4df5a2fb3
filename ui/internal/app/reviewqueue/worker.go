package reviewqueue

import (
	"cmp"
	"context"
	"errors"
	"log"
	"runtime"
	"slices"
	"time"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

const (
	// saveInterval is the most work that a crash can cost.
	saveInterval = 5 * time.Second
	// maxBatchWorkers keeps the engines' memory modest on a machine with many cores.
	maxBatchWorkers = 4
)

// job is one game to review. It may be interrupted and taken up again.
type job struct {
	ref      library.GameRef
	analysts analysts
	rating   record.Rating
	// queued is set for a game of the batch, whose moves the worker reads.
	queued *waitingGame
	game   record.Record
	// afresh is true until something has been found that replaces the earlier review.
	afresh bool

	// These two are under the queue's lock.
	progress  review.Progress
	interrupt context.CancelFunc
}

// due returns the job that should be in progress, or nil. The lock is held.
func (q *Queue) due() *job {
	switch {
	case q.tasks.Context().Err() != nil:
		return nil
	case len(q.asked) > 0:
		return q.asked[len(q.asked)-1]
	case q.held:
		return nil
	default:
		return q.batch.next()
	}
}

// reschedule follows a change in what is wanted. The lock is held.
func (q *Queue) reschedule() {
	due := q.due()
	if q.current != nil && q.current != due {
		q.current.interrupt()
	}
	if due != nil && !q.working {
		q.working = true
		q.tasks.Go(func(context.Context) func() {
			q.work()
			return nil
		})
	}
	q.changed()
}

// work is the one goroutine that reviews and stores, so an older review never overwrites a newer.
func (q *Queue) work() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.current = q.due(); q.current != nil; q.current = q.due() {
		j := q.current
		ctx, interrupt := context.WithCancel(q.tasks.Context())
		j.interrupt = interrupt
		q.mu.Unlock()
		failure, unsaved := q.run(ctx, j)
		q.mu.Lock()
		if failure == nil || ctx.Err() == nil {
			q.finish(j, failure, unsaved)
		}
		interrupt()
		q.changed()
	}
	q.working = false
}

// finish retires a job, unless it was cancelled or replaced meanwhile. The lock is held.
func (q *Queue) finish(j *job, failure, unsaved error) {
	switch j {
	case q.askedFor(j.ref):
		q.asked = without(q.asked, j.ref)
		q.cache.use(j.ref).failure = failure
	case q.batch.first:
		q.batch.advance(cmp.Or(failure, unsaved))
	}
}

// run returns why the review was not finished, and why what was found was not stored.
func (q *Queue) run(ctx context.Context, j *job) (failure, unsaved error) {
	if j.queued != nil { // It is read again after a rest, since a room may have been played on.
		j.game, failure = q.config.Library.Record(j.ref, j.queued.load)
		if failure != nil {
			return failure, nil
		}
	}
	if !j.game.Exists() || j.game.Len() == 0 {
		return nil, nil
	}
	earlier, isStored := q.earlier(j)
	if earlier == nil && !j.afresh {
		earlier = q.supplied(j)
	}
	if earlier != nil {
		// A finished review stands whichever engine made it.
		if carried := earlier.For(j.game); carried.Done() {
			q.show(j, carried, 1)
			if isStored && earlier.Game.SameMoves(j.game) {
				return nil, nil
			}
			return nil, q.store(j, carried)
		}
	}
	found, failure := q.search(ctx, j, earlier)
	if found == nil {
		return failure, nil
	}
	return failure, q.store(j, found)
}

// supplied returns the review that came with a game as evaluations, or nil.
func (q *Queue) supplied(j *job) *review.Review {
	found, err := q.config.Library.SuppliedReview(j.ref)
	if err != nil {
		log.Printf("reading a game's evaluations: %v", err) // The engine finds its own.
	}
	if found == nil || !found.Game.SameMoves(j.game) {
		return nil
	}
	return found
}

// search returns nil if the engine found nothing new.
func (q *Queue) search(ctx context.Context, j *job, earlier *review.Review) (found *review.Review, err error) {
	reviewer := review.Reviewer{Analyst: j.analysts[j.game.Rules()], FirstPass: q.config.FirstPass, Rating: j.rating}
	if j.queued != nil {
		reviewer.Workers = max(1, min(runtime.GOMAXPROCS(0)-1, maxBatchWorkers))
	}
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	before, saved := j.progress, time.Now()
	_, err = reviewer.Review(ctx, j.game, earlier, func(r *review.Review, progress review.Progress) {
		// The end of a game is scored without the engine, and alone must not replace an earlier review.
		if !slices.ContainsFunc(r.Evaluations, func(f review.Evaluation) bool { return len(f.Best.Moves) > 0 }) {
			return
		}
		found, j.afresh = r, false
		q.show(j, r, before+(1-before)*progress)
		if time.Since(saved) < saveInterval {
			return
		}
		if err := q.store(j, r); isGone(err) {
			giveUp(err)
		}
		saved = time.Now()
	})
	if errors.Is(err, context.Canceled) {
		err = cmp.Or(context.Cause(ctx), err)
	}
	return found, err
}

// show hands a review to State. One from the batch is judged only if its game has been looked at.
func (q *Queue) show(j *job, r *review.Review, progress review.Progress) {
	q.mu.Lock()
	var earlier marked
	cached := q.cache.find(j.ref)
	if cached != nil {
		earlier = cached.latest
	}
	q.mu.Unlock()
	if j.queued != nil && cached == nil {
		return
	}
	latest := marked{r, r.MovesSince(earlier.review, earlier.moves)}
	q.mu.Lock()
	defer q.mu.Unlock()
	known := q.cache.use(j.ref)
	known.replace(latest)
	known.failure, j.progress = nil, progress
	q.changed()
}
