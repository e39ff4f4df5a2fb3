// Package uci speaks the Universal Chess Interface as a client, to any engine.
package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rookery/core/uci/internal/process"
)

const defaultTimeout = 5 * time.Second

// loadTimeoutFactor multiplies the timeout while an engine may be loading a network or tablebases.
const loadTimeoutFactor = 6

// Program says how to run an engine. It runs in the folder of its file.
type Program struct {
	Path string
	Args []string
	// Options are set once it has started. Those that it does not declare are left out.
	Options map[string]string
	// Analysis is set for an engine whose scores are wanted, and not its play.
	// Whatever Options say, it then has full strength, no book and no contempt.
	Analysis bool
	// Timeout is how late an answer may be before the engine is pinged. After twice that, it
	// counts as hung. Zero means five seconds.
	Timeout time.Duration
}

// Client is a running engine. It is a search.Engine, and safe for several
// goroutines, which take turns. After a HangError, DiedError or FloodError the
// process is gone, and every call returns that error again.
type Client struct {
	conn    *conn
	name    string
	options []Option
	timeout time.Duration
	// configured holds the values sent at the start, by the options' own names.
	configured map[string]string

	// inUse is held by the one call that is talking to the engine, and guards the rest.
	inUse chan struct{}
	// drained, if not nil, is closed once an abandoned request has been answered.
	drained chan struct{}
	// sent holds the value last sent for each option.
	sent map[string]string
	// mayLoad is set until an analysing engine has given its first line, since some load only when told to search.
	mayLoad bool
	// loadDeadline is when that engine must have finished loading.
	loadDeadline time.Time
}

// Start runs an engine and waits until it is ready. The context bounds only that wait.
func Start(ctx context.Context, program Program) (*Client, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	running, err := process.Start(program.Path, program.Args)
	if err != nil {
		return nil, &StartError{Path: program.Path, Cause: err}
	}
	c := &Client{
		conn: newConn(running), name: filepath.Base(program.Path), timeout: cmp.Or(program.Timeout, defaultTimeout),
		inUse: make(chan struct{}, 1), configured: map[string]string{}, mayLoad: program.Analysis,
	}
	err = c.handshake(ctx, program)
	if err == nil {
		err = c.configure(ctx, program)
	}
	if err != nil {
		_ = c.conn.fail(ErrClosed, 0)
		return nil, err
	}
	return c, nil
}

func (c *Client) handshake(ctx context.Context, program Program) error {
	identified, within := false, 2*c.timeout
	if program.Analysis { // It is known to be an engine, so silence means that it is loading.
		within = loadTimeoutFactor * c.timeout
	}
	err := c.newRequest("uci").await(ctx, "uciok", within, func(first string, rest []string) {
		switch {
		case first == "id" && len(rest) > 1 && rest[0] == "name":
			c.name, identified = fmt.Sprintf("%.80s", strings.Join(rest[1:], " ")), true
		case first == "option":
			if option, ok := parseOption(rest); ok {
				c.options, identified = append(c.options, option), true
			}
		}
	})
	_, flooded := errors.AsType[*FloodError](err)
	if err != nil && !identified && !flooded && ctx.Err() == nil {
		return &NotEngineError{Path: program.Path}
	}
	return err
}

// configure sets the options in the engine's own order, in which Threads comes before
// the Hash that it reallocates.
func (c *Client) configure(ctx context.Context, program Program) error {
	var commands []string
	for _, option := range c.options {
		value, given := program.valueOf(option)
		if !given || option.Managed() {
			continue
		}
		canonical, ok := option.canonical(value)
		if !ok {
			return &OptionError{Name: option.Name, Value: value}
		}
		c.configured[option.Name], commands = canonical, append(commands, option.command(canonical))
	}
	c.sent = maps.Clone(c.configured)
	if program.Analysis {
		commands = append(commands, "ucinewgame") // Lc0 loads its network only now.
	}
	// This is when engines load networks and tablebases.
	return c.synchronise(ctx, loadTimeoutFactor*c.timeout, commands...)
}

// extendForLoading lengthens a wait while the engine may still be loading.
func (c *Client) extendForLoading(wait time.Duration) time.Duration {
	if !c.mayLoad {
		return wait
	}
	return max(wait, time.Until(c.loadDeadline))
}

// Name returns what the engine calls itself, or else the name of its file.
func (c *Client) Name() string { return c.name }

// Options returns what the engine declares, in its order.
func (c *Client) Options() []Option {
	options := slices.Clone(c.options)
	for i := range options {
		options[i].Choices = slices.Clone(options[i].Choices)
	}
	return options
}

// NewGame has the engine forget what it learnt in earlier searches.
func (c *Client) NewGame(ctx context.Context) error {
	if err := c.acquire(ctx); err != nil {
		return err
	}
	defer c.release()
	return c.synchronise(ctx, loadTimeoutFactor*c.timeout, "ucinewgame")
}

// Close asks the engine to quit, and kills it if it has not within half a
// second. A search that is running returns ErrClosed. Closing cannot fail, and
// may be repeated.
func (c *Client) Close() error {
	_ = c.conn.fail(ErrClosed, exitGrace)
	return nil
}
