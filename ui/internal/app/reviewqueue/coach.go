// Package reviewqueue reviews games off the window's goroutine, one at a time, and
// stores what it finds. It knows nothing of Fyne.
package reviewqueue

import (
	"context"
	"slices"
	"sync"
	"time"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/settings"
)

// Config is what a Coach works with.
type Config struct {
	Library  *library.Library
	Settings *settings.File
	// Post has the window's goroutine call a function. It may drop it at shutdown.
	Post func(func())
	// Glance is that of review.Reviewer. Zero means the usual one.
	Glance time.Duration
}

// Coach belongs to the window's goroutine. It reads and starts nothing until it is asked to.
type Coach struct {
	// OnChange is called after changes to a State, the Backlog or the Revision: once for many.
	OnChange func()

	config  Config
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	// mu guards the rest, which the workers share. It is never held during slow work.
	mu sync.Mutex
	// asked holds the reviews that the player is waiting for. The last goes first.
	asked   []*job
	backlog backlog
	held    bool
	// current is the job in hand. There may be a worker without one, between two.
	current  *job
	working  bool
	memory   memory
	revision int
	news     news
}

// New returns a coach with nothing to do.
func New(config Config) *Coach {
	ctx, stop := context.WithCancel(context.Background())
	return &Coach{config: config, ctx: ctx, stop: stop}
}

// Review starts on a game at once, going on from what is stored. Any other
// review gives way, and carries on afterwards.
func (c *Coach) Review(subject library.Subject, game record.Record) {
	c.ask(&job{subject: subject, game: game, analysts: c.analysts()})
}

// Again reviews a game from nothing, with the engine that is chosen now. The
// earlier review stands until the engine has found something.
func (c *Coach) Again(subject library.Subject, game record.Record) {
	c.ask(&job{subject: subject, game: game, analysts: c.analysts(), afresh: true})
}

func (c *Coach) ask(wanted *job) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := c.current; now != nil && !wanted.afresh && now == c.askedFor(wanted.subject) && sameMoves(now.game, wanted.game) {
		c.asked = append(without(c.asked, wanted.subject), now)
	} else {
		c.asked = append(without(c.asked, wanted.subject), wanted)
	}
	c.memory.use(wanted.subject).failure = nil
	c.reschedule()
}

// Cancel stops a game's review. What has been found is kept and stored.
func (c *Coach) Cancel(subject library.Subject) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.asked = without(c.asked, subject)
	c.reschedule()
}

func (c *Coach) askedFor(subject library.Subject) *job {
	if at := slices.IndexFunc(c.asked, func(j *job) bool { return j.subject == subject }); at >= 0 {
		return c.asked[at]
	}
	return nil
}

func without(jobs []*job, subject library.Subject) []*job {
	return slices.DeleteFunc(jobs, func(j *job) bool { return j.subject == subject })
}

// Revision grows whenever a review is stored.
func (c *Coach) Revision() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.revision
}

// Close stops all work, stores what has been found, and returns when no
// goroutine or engine is left. OnChange is not called afterwards.
func (c *Coach) Close() {
	c.mu.Lock()
	c.stop()
	c.mu.Unlock()
	c.running.Wait()
	c.storeLeftovers()
}
