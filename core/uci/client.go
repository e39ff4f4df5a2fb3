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

const usualPatience = 5 * time.Second

// loadingPatience is how many times longer an engine may take to load a network or tablebases.
const loadingPatience = 6

// Program says how to run an engine. It runs in the folder of its file.
type Program struct {
	Path string
	Args []string
	// Options are set once it has started. Those that it does not declare are left out.
	Options map[string]string
	// Analysis is set for an engine whose scores are wanted, and not its play.
	// Whatever Options say, it then has full strength, no book and no contempt.
	Analysis bool
	// Patience is how late an answer may be before the engine is prodded; twice
	// that, and it hangs. Zero means five seconds.
	Patience time.Duration
}

// Client is a running engine. It is a search.Engine, and safe for several
// goroutines, which take turns. After a HangError, DiedError or FloodError the
// process is gone, and every call returns that error again.
type Client struct {
	link     *link
	name     string
	options  []Option
	patience time.Duration
	// configured holds the values sent at the start, by the options' own names.
	configured map[string]string

	// inUse is held by the one call that is talking to the engine, and guards the rest.
	inUse chan struct{}
	// settled, if not nil, is closed once an abandoned request has been answered.
	settled chan struct{}
	// sent holds the value last sent for each option.
	sent map[string]string
	// mayLoad is set until an analysing engine has given its first line, since some load only when told to search.
	mayLoad bool
	// loadedBy is when that engine must have loaded.
	loadedBy time.Time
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
		link: newLink(running), name: filepath.Base(program.Path), patience: cmp.Or(program.Patience, usualPatience),
		inUse: make(chan struct{}, 1), configured: map[string]string{}, mayLoad: program.Analysis,
	}
	err = c.greet(ctx, program)
	if err == nil {
		err = c.configure(ctx, program)
	}
	if err != nil {
		_ = c.link.fail(ErrClosed, 0)
		return nil, err
	}
	return c, nil
}

func (c *Client) greet(ctx context.Context, program Program) error {
	spoke, within := false, 2*c.patience
	if program.Analysis { // It has been added, so silence is no sign of the wrong file.
		within = loadingPatience * c.patience
	}
	err := c.ask("uci").await(ctx, "uciok", within, func(first string, rest []string) {
		switch {
		case first == "id" && len(rest) > 1 && rest[0] == "name":
			c.name, spoke = fmt.Sprintf("%.80s", strings.Join(rest[1:], " ")), true
		case first == "option":
			if option, ok := parseOption(rest); ok {
				c.options, spoke = append(c.options, option), true
			}
		}
	})
	_, flooded := errors.AsType[*FloodError](err)
	if err != nil && !spoke && !flooded && ctx.Err() == nil {
		return &NotEngineError{Path: program.Path}
	}
	return err
}

// configure keeps to the engine's own order, in which Threads comes before the Hash that it reallocates.
func (c *Client) configure(ctx context.Context, program Program) error {
	var commands []string
	for _, option := range c.options {
		value, given := program.valueOf(option)
		if !given || option.Managed() {
			continue
		}
		spelt, ok := option.spelling(value)
		if !ok {
			return &OptionError{Name: option.Name, Value: value}
		}
		c.configured[option.Name], commands = spelt, append(commands, option.command(spelt))
	}
	c.sent = maps.Clone(c.configured)
	if program.Analysis {
		commands = append(commands, "ucinewgame") // Lc0 loads its network only now.
	}
	// This is when engines load networks and tablebases.
	return c.synchronise(ctx, loadingPatience*c.patience, commands...)
}

// allowing stretches a wait while the engine may still be loading.
func (c *Client) allowing(wait time.Duration) time.Duration {
	if !c.mayLoad {
		return wait
	}
	return max(wait, time.Until(c.loadedBy))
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
	if err := c.begin(ctx); err != nil {
		return err
	}
	defer c.end()
	return c.synchronise(ctx, loadingPatience*c.patience, "ucinewgame")
}

// Close asks the engine to quit, and kills it if it has not within half a
// second. A search that is running returns ErrClosed. Closing cannot fail, and
// may be repeated.
func (c *Client) Close() error {
	_ = c.link.fail(ErrClosed, exitGrace)
	return nil
}
