package reviewqueue

import (
	"errors"
	"log"

	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/room"
)

// earlier returns the review to go on from, if any, and whether the library has it.
func (q *Queue) earlier(j *job) (r *review.Review, isStored bool) {
	if j.afresh {
		return nil, false
	}
	q.mu.Lock()
	if known := q.cache.find(j.ref); known != nil && known.unsaved != nil {
		r = known.latest.review
	}
	q.mu.Unlock()
	if r != nil {
		return r, false
	}
	r, err := q.config.Library.Review(j.ref)
	if err != nil {
		log.Printf("reading a review: %v", err) // It is made again, and storing it reports a library in trouble.
	}
	return r, r != nil
}

// store saves a review, or else keeps it in memory.
func (q *Queue) store(j *job, r *review.Review) error {
	err := q.config.Library.SaveReview(j.ref, r)
	q.mu.Lock()
	if err == nil {
		q.revision++
	}
	known := q.cache.find(j.ref)
	if err != nil && !isGone(err) {
		known = q.cache.use(j.ref)
	}
	isShown := known == nil || known.latest.review == r
	q.mu.Unlock()
	var latest marked
	if !isShown {
		latest = mark(r)
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if !isShown {
		known.replace(latest)
	}
	if known != nil {
		known.unsaved = err
	}
	q.changed()
	return err
}

// storeLeftovers gives the reviews that are only in memory a last try. No worker is left.
func (q *Queue) storeLeftovers() {
	for _, known := range q.cache.entries {
		if known.unsaved == nil || isGone(known.unsaved) {
			continue
		}
		known.unsaved = q.config.Library.SaveReview(known.ref, known.latest.review)
		if known.unsaved != nil {
			log.Printf("storing a review: %v", known.unsaved) // The player was told when it first failed.
			return
		}
	}
}

// isGone reports whether an error only means that the game has been removed.
func isGone(err error) bool {
	var deleted *room.DeletedError
	return errors.Is(err, library.ErrRemoved) || errors.As(err, &deleted)
}
