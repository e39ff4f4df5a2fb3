package reviewqueue

import (
	"cmp"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

// State is how one game's review stands. Nothing in it may be changed.
type State struct {
	// Review is nil if there is none. It stays the same pointer until more is found.
	Review   *review.Review
	Verdicts []review.Verdict
	// Running is true from Review or Again until the end, also while it gives way to another.
	Running  bool
	Progress review.Progress
	// Err says why the review could not be read, finished or stored.
	Err error
}

// State returns what is known of a game, carried over to the moves that it has now.
func (c *Coach) State(subject library.Subject, game record.Record) State {
	c.mu.Lock()
	defer c.mu.Unlock()
	var state State
	if asked := c.askedFor(subject); asked != nil {
		state.Running, state.Progress = true, asked.progress
	}
	if c.memory.find(subject) == nil {
		return state
	}
	known := c.memory.use(subject)
	shown := known.latest
	if shown.review != nil && !sameMoves(shown.review.Game, game) {
		if known.carried.review == nil || !sameMoves(known.carried.review.Game, game) {
			known.carried = judge(shown.review.For(game))
		}
		shown = known.carried
	}
	state.Review, state.Verdicts, state.Err = shown.review, shown.verdicts, cmp.Or(known.failure, known.unsaved, known.unread)
	return state
}

// Load reads a game's stored review in the background, for State to return.
func (c *Coach) Load(subject library.Subject) {
	c.mu.Lock()
	defer c.mu.Unlock()
	known := c.memory.use(subject)
	inHand := c.current != nil && c.current.subject == subject && known.latest.review != nil
	if inHand || known.unsaved != nil || c.ctx.Err() != nil {
		return // The library has nothing newer.
	}
	edition := known.edition
	c.running.Go(func() {
		stored, err := c.config.Library.Review(subject)
		read := judge(stored)
		c.mu.Lock()
		defer c.mu.Unlock()
		if known.edition != edition {
			return
		}
		known.unread = err
		if err == nil {
			known.replace(read)
		}
		c.changed()
	})
}

func sameMoves(a, b record.Record) bool {
	if a.Len() != b.Len() || *a.Position(0) != *b.Position(0) {
		return false
	}
	for ply := range a.Len() {
		ours, _ := a.Entry(ply + 1)
		if theirs, _ := b.Entry(ply + 1); ours.Move != theirs.Move {
			return false
		}
	}
	return true
}
