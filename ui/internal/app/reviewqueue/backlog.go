package reviewqueue

import (
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
)

// mostFailuresInARow ends a backlog whose trouble is evidently not with one game.
const mostFailuresInARow = 5

// Backlog is how the reviewing of many games stands. Done and Total are zero when none is waiting.
type Backlog struct {
	// Done counts the games that were reviewed, skipped or given up on.
	Done, Total int
	// Err is the latest failure. It stays after the end, until Enqueue or CancelBacklog.
	Err error
}

// batch is what the games of one Enqueue share.
type batch struct {
	load     library.RoomLoader
	analysts analysts
}

// waitingGame is all that is kept of a game until its turn, as there may be very many.
type waitingGame struct {
	subject library.Subject
	id      library.GameID
	room    *store.Summary
	*batch
}

func (w waitingGame) read(from *library.Library) (record.Record, error) {
	if w.room != nil {
		game, err := w.load(*w.room)
		return game.Record, err
	}
	study, err := from.Open(w.id)
	if err != nil {
		return record.Record{}, err
	}
	return review.MainLine(study.Tree()), nil
}

type backlog struct {
	Backlog
	waiting []waitingGame
	queued  map[library.Subject]bool
	// first is the job for waiting[0], once it has been begun.
	first    *job
	failures int
}

// Enqueue adds games to those reviewed in the background, with a core left
// free. Any that are reviewed already, or have no moves, are skipped. Load is
// called off the window's goroutine, one call at a time, as each room's turn comes.
func (c *Coach) Enqueue(games []library.Card, load library.RoomLoader) {
	shared := &batch{load: load, analysts: c.analysts()}
	c.mu.Lock()
	defer c.mu.Unlock()
	b := &c.backlog
	if len(b.waiting) == 0 {
		*b = backlog{queued: map[library.Subject]bool{}}
	}
	for _, card := range games {
		if subject := card.Subject(); card.Plies > 0 && !b.queued[subject] {
			b.waiting = append(b.waiting, waitingGame{subject, card.ID, card.Room, shared})
			b.queued[subject] = true
			b.Total++
		}
	}
	c.reschedule()
}

// Backlog returns how the background reviews stand.
func (c *Coach) Backlog() Backlog {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.backlog.Backlog
}

// CancelBacklog drops the waiting games, and any failure. What has been found is stored.
func (c *Coach) CancelBacklog() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.backlog = backlog{}
	c.reschedule()
}

// Hold makes the backlog rest, or lets it go on. A review that was asked for by itself is not held.
func (c *Coach) Hold(held bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if held != c.held {
		c.held = held
		if len(c.backlog.waiting) > 0 {
			c.reschedule()
		}
	}
}

// next returns the job for the first game, or nil.
func (b *backlog) next() *job {
	if b.first == nil && len(b.waiting) > 0 {
		game := b.waiting[0]
		b.first = &job{subject: game.subject, analysts: game.analysts, queued: &game}
	}
	return b.first
}

// advance leaves the first game behind. A failure counts towards giving up
// only if the game could be read, since the next may then fare no better.
func (b *backlog) advance(err error) {
	wasRead := b.first.game.Exists()
	delete(b.queued, b.first.subject)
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
	if len(b.waiting) == 0 || b.failures == mostFailuresInARow {
		*b = backlog{Backlog: Backlog{Err: b.Err}}
	}
}
