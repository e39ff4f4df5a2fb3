package reviewqueue

import (
	"slices"

	"rookery/core/library"
	"rookery/core/review"
)

const (
	// maxCached bounds the games in memory whose reviews the library has too.
	maxCached = 16
	// maxUnsaved bounds those that it could not take.
	maxUnsaved = 200
)

// marked is a review with its moves' marks and reasons, which take too long to derive for every frame.
type marked struct {
	review *review.Review
	moves  []review.MoveReview
}

func mark(r *review.Review) marked {
	if r == nil {
		return marked{}
	}
	return marked{r, r.Moves()}
}

// entry is what is known of one game's review.
type entry struct {
	ref    library.GameRef
	latest marked
	// carried is the latest, carried over to the other moves that State was last asked about.
	carried marked
	// version counts the changes of latest, so that a slow read cannot undo a newer one.
	version int
	// These say why the review could not be read, why it was not finished, and why it is only here.
	unread, failure, unsaved error
}

func (e *entry) replace(latest marked) {
	e.latest, e.carried, e.unread = latest, marked{}, nil
	e.version++
}

// cache holds the entries that were used last, the most recent at the end.
type cache struct{ entries []*entry }

// find returns a game's entry, or nil.
func (c *cache) find(ref library.GameRef) *entry {
	if at := slices.IndexFunc(c.entries, func(e *entry) bool { return e.ref == ref }); at >= 0 {
		return c.entries[at]
	}
	return nil
}

// use returns a game's entry, new if need be, and makes it the last to be forgotten.
func (c *cache) use(ref library.GameRef) *entry {
	used := c.find(ref)
	if used == nil {
		used = &entry{ref: ref}
		c.keepFewerThan(maxCached, func(e *entry) bool { return e.unsaved == nil })
		c.keepFewerThan(maxUnsaved, func(e *entry) bool { return e.unsaved != nil })
	}
	c.entries = append(slices.DeleteFunc(c.entries, func(e *entry) bool { return e == used }), used)
	return used
}

func (c *cache) keepFewerThan(limit int, counts func(*entry) bool) {
	for at, e := range slices.Backward(c.entries) {
		if !counts(e) {
			continue
		}
		limit--
		if limit <= 0 {
			c.entries = slices.Delete(c.entries, at, at+1)
		}
	}
}
