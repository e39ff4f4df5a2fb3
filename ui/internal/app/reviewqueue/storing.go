package reviewqueue

import (
	"errors"
	"log"

	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/room"
)

// earlier returns the review to go on from, if any, and whether the library has it.
func (c *Coach) earlier(j *job) (r *review.Review, isStored bool) {
	if j.afresh {
		return nil, false
	}
	c.mu.Lock()
	if known := c.memory.find(j.subject); known != nil && known.unsaved != nil {
		r = known.latest.review
	}
	c.mu.Unlock()
	if r != nil {
		return r, false
	}
	r, err := c.config.Library.Review(j.subject)
	if err != nil {
		log.Printf("reading a review: %v", err) // It is made again, and storing it reports a library in trouble.
	}
	return r, r != nil
}

// store saves a review, or else keeps it in memory.
func (c *Coach) store(j *job, r *review.Review) error {
	err := c.config.Library.SaveReview(j.subject, r)
	c.mu.Lock()
	if err == nil {
		c.revision++
	}
	known := c.memory.find(j.subject)
	if err != nil && !isGone(err) {
		known = c.memory.use(j.subject)
	}
	isShown := known == nil || known.latest.review == r
	c.mu.Unlock()
	var latest judged
	if !isShown {
		latest = judge(r)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !isShown {
		known.replace(latest)
	}
	if known != nil {
		known.unsaved = err
	}
	c.changed()
	return err
}

// storeLeftovers gives the reviews that are only in memory a last try. No worker is left.
func (c *Coach) storeLeftovers() {
	for _, known := range c.memory.folders {
		if known.unsaved == nil || isGone(known.unsaved) {
			continue
		}
		known.unsaved = c.config.Library.SaveReview(known.subject, known.latest.review)
		if known.unsaved != nil {
			log.Printf("storing a review: %v", known.unsaved) // The player was told when it first failed.
			return
		}
	}
}

// isGone reports whether an error only means that the game has been removed.
func isGone(err error) bool {
	var deleted *room.GoneError
	return errors.Is(err, library.ErrGone) || errors.As(err, &deleted)
}
