package reviewqueue

import (
	"rookery/core/library"
	"rookery/core/record"
)

// maxFailuresInARow ends a batch whose trouble is evidently not with one game.
const maxFailuresInARow = 5

// Batch is how the reviewing of many games stands. Done and Total are zero when none is waiting.
type Batch struct {
	// Done counts the games that were reviewed, skipped or given up on.
	Done, Total int
	// Err is the latest failure. It stays after the end, until Enqueue or CancelBatch.
	Err error
}

// request is what the games of one Enqueue share.
type request struct {
	load     library.RoomLoader
	analysts analysts
}

// waitingGame is all that is kept of a game until its turn, as there may be very many.
type waitingGame struct {
	ref    library.GameRef
	rating record.Rating
	*request
}

type batch struct {
	Batch
	waiting []waitingGame
	queued  map[library.GameRef]bool
	// first is the job for waiting[0], once it has been begun.
	first    *job
	failures int
}

// Enqueue adds games to those reviewed in the background, with a core left
// free. Any that are reviewed already, or have no moves, are skipped. Load is
// called off the Session's goroutine, one call at a time, as each room's turn comes.
func (q *Queue) Enqueue(games []library.GameSummary, load library.RoomLoader, ratingOf func(*library.GameSummary) record.Rating) {
	shared := &request{load: load, analysts: q.analysts()}
	q.mu.Lock()
	defer q.mu.Unlock()
	b := &q.batch
	if len(b.waiting) == 0 {
		*b = batch{queued: map[library.GameRef]bool{}}
	}
	for _, game := range games {
		if ref := game.Ref; game.Plies > 0 && !b.queued[ref] {
			b.waiting = append(b.waiting, waitingGame{ref, ratingOf(&game), shared})
			b.queued[ref] = true
			b.Total++
		}
	}
	q.reschedule()
}

// Batch returns how the background reviews stand.
func (q *Queue) Batch() Batch {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.batch.Batch
}

// CancelBatch drops the waiting games, and any failure. What has been found is stored.
func (q *Queue) CancelBatch() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.batch = batch{}
	q.reschedule()
}

// Hold makes the batch rest, or lets it go on. A review that was asked for by itself is not held.
func (q *Queue) Hold(held bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if held != q.held {
		q.held = held
		if len(q.batch.waiting) > 0 {
			q.reschedule()
		}
	}
}

// next returns the job for the first game, or nil.
func (b *batch) next() *job {
	if b.first == nil && len(b.waiting) > 0 {
		game := b.waiting[0]
		b.first = &job{ref: game.ref, rating: game.rating, analysts: game.analysts, queued: &game}
	}
	return b.first
}

// advance leaves the first game behind. A failure counts towards giving up
// only if the game could be read, since the next may then fare no better.
func (b *batch) advance(err error) {
	wasRead := b.first.game.Exists()
	delete(b.queued, b.first.ref)
	b.waiting, b.first = b.waiting[1:], nil
	b.Done++
	switch {
	case err == nil:
		b.failures = 0
	case isGone(err):
	case wasRead:
		b.Err, b.failures = err, b.failures+1
	default:
		b.Err = err
	}
	if len(b.waiting) == 0 || b.failures == maxFailuresInARow {
		*b = batch{Batch: Batch{Err: b.Err}}
	}
}
