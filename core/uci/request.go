package uci

import (
	"context"
	"time"
)

// An engine floods when one answer exceeds floodBytes plus floodRate for each
// second. Stockfish with every move as a line of its own stays well within it.
const (
	floodBytes = 16 << 20
	floodRate  = 256 << 10
	lineCost   = 64 // so that empty lines count too
)

// request is a batch of commands and the wait for its answer.
type request struct {
	*Client
	began     time.Time
	bytesRead int
}

func (c *Client) newRequest(commands ...string) *request {
	c.conn.send(commands...)
	return &request{Client: c, began: time.Now()}
}

// parseReply checks a receive from conn.replies for a flood or an exit, and returns the
// line's first word and the rest.
func (r *request) parseReply(line string, open bool) (string, []string, error) {
	r.bytesRead += len(line) + lineCost
	switch {
	case !open && r.conn.overlong, r.bytesRead > floodBytes+floodRate*int(time.Since(r.began).Seconds()):
		return "", nil, r.conn.fail(&FloodError{Engine: r.name}, 0)
	case !open:
		exit := r.conn.process.Stop(exitGrace)
		return "", nil, r.conn.fail(&DiedError{Engine: r.name, Status: exit.Status, Stderr: exit.Stderr}, 0)
	}
	words := splitReply(line)
	if len(words) == 0 {
		return "", nil, nil
	}
	if len(words) == 2 && words[0] == "registration" && words[1] == "error" {
		r.conn.send("register later")
	}
	return words[0], words[1:], nil
}

func (c *Client) failHung() error { return c.conn.fail(&HangError{Engine: c.name}, 0) }

// await reads up to a line that starts with answer, and passes the other lines to each, if not nil.
func (r *request) await(ctx context.Context, answer string, within time.Duration, each func(string, []string)) error {
	late := time.After(within)
	for {
		select {
		case line, open := <-r.conn.replies:
			first, rest, err := r.parseReply(line, open)
			if err != nil || first == answer {
				return err
			}
			if each != nil {
				each(first, rest)
			}
		case <-late:
			return r.failHung()
		case <-r.conn.failed:
			return r.conn.failure
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// abandon drains the answer in the background. The next call waits for that, so that it
// never takes this answer for its own.
func (r *request) abandon(answer string) {
	drained, within := make(chan struct{}), r.extendForLoading(2*r.timeout)
	r.drained = drained
	go func() {
		defer close(drained)
		_ = r.await(context.Background(), answer, within, nil) // conn keeps the failure
	}()
}

// synchronise sends commands and waits for readyok, which also discards any unrequested output.
func (c *Client) synchronise(ctx context.Context, within time.Duration, commands ...string) error {
	r := c.newRequest(append(commands, "isready")...)
	err := r.await(ctx, "readyok", within, nil)
	if err != nil && ctx.Err() != nil {
		r.abandon("readyok")
	}
	return err
}

// acquire waits for the engine to be free. If it succeeds, release must follow.
func (c *Client) acquire(ctx context.Context) error {
	select {
	case c.inUse <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	if c.drained != nil {
		select {
		case <-c.drained:
		case <-ctx.Done():
		}
	}
	err := ctx.Err()
	select {
	case <-c.conn.failed:
		err = c.conn.failure
	default:
	}
	if err != nil {
		c.release()
	}
	return err
}

func (c *Client) release() { <-c.inUse }
