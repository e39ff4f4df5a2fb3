package reviewqueue

import "time"

// newsPause is the least time between two calls of OnChange.
const newsPause = 80 * time.Millisecond

// news keeps at most one call in the window's queue, which has no bound.
type news struct {
	// untold is true if something has changed since OnChange was last called.
	untold bool
	// underway is true from a change until the window has heard of it.
	underway bool
	lastTold time.Time
}

// changed has the window told soon. The lock is held.
func (c *Coach) changed() {
	c.news.untold = true
	if c.news.underway || c.ctx.Err() != nil {
		return
	}
	c.news.underway = true
	pause := time.NewTimer(newsPause - time.Since(c.news.lastTold))
	c.running.Go(func() {
		defer pause.Stop()
		select {
		case <-pause.C:
			c.config.Post(c.tell)
		case <-c.ctx.Done():
		}
	})
}

func (c *Coach) tell() {
	c.mu.Lock()
	c.news.untold = false
	c.mu.Unlock()
	if c.ctx.Err() == nil && c.OnChange != nil {
		c.OnChange()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.news.underway, c.news.lastTold = false, time.Now()
	if c.news.untold {
		c.changed()
	}
}
