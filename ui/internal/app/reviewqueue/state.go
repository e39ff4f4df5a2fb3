package reviewqueue

import (
	"cmp"
	"context"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

// State is how one game's review stands. Nothing in it may be changed.
type State struct {
	// Review is nil if there is none. It stays the same pointer until more is found.
	Review *review.Review
	Moves  []review.MoveReview
	// Running is true from Review or Again until the end, also while it gives way to another.
	Running  bool
	Progress review.Progress
	// Err says why the review could not be read, finished or stored.
	Err error
}

// State returns what is known of a game, carried over to the moves that it has now.
func (q *Queue) State(ref library.GameRef, game record.Record) State {
	q.mu.Lock()
	defer q.mu.Unlock()
	var state State
	if asked := q.askedFor(ref); asked != nil {
		state.Running, state.Progress = true, asked.progress
	}
	if q.cache.find(ref) == nil {
		return state
	}
	known := q.cache.use(ref)
	shown := known.latest
	if shown.review != nil && !shown.review.Game.SameMoves(game) {
		if known.carried.review == nil || !known.carried.review.Game.SameMoves(game) {
			known.carried = mark(shown.review.For(game))
		}
		shown = known.carried
	}
	state.Review, state.Moves, state.Err = shown.review, shown.moves, cmp.Or(known.failure, known.unsaved, known.unread)
	return state
}

// Load reads a game's stored review in the background, for State to return.
func (q *Queue) Load(ref library.GameRef) {
	q.mu.Lock()
	defer q.mu.Unlock()
	known := q.cache.use(ref)
	inProgress := q.current != nil && q.current.ref == ref && known.latest.review != nil
	if inProgress || known.unsaved != nil || q.tasks.Context().Err() != nil {
		return // The library has nothing newer.
	}
	version := known.version
	q.tasks.Go(func(context.Context) func() {
		stored, err := q.config.Library.Review(ref)
		read := mark(stored)
		q.mu.Lock()
		defer q.mu.Unlock()
		if known.version != version {
			return nil
		}
		known.unread = err
		if err == nil {
			known.replace(read)
		}
		q.changed()
		return nil
	})
}
