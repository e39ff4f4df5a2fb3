package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rookery/core/uci/internal/process"
)

const usualPatience = 5 * time.Second

// Program says how to run an engine. It runs in the folder of its file.
type Program struct {
	Path string
	Args []string
	// Options are set once it has started. Those that it does not declare are left out.
	Options map[string]string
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

	// inUse is held by the one call that is talking to the engine, and guards the rest.
	inUse chan struct{}
	// settled, if not nil, is closed once an abandoned request has been answered.
	settled chan struct{}
	// managed holds the values last sent for the managed options.
	managed map[string]string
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
		inUse: make(chan struct{}, 1), managed: map[string]string{},
	}
	if err = c.greet(ctx, program.Path); err == nil {
		err = c.configure(ctx, program.Options)
	}
	if err != nil {
		_ = c.link.fail(ErrClosed, 0)
		return nil, err
	}
	return c, nil
}

func (c *Client) greet(ctx context.Context, path string) error {
	spoke := false
	err := c.ask("uci").await(ctx, "uciok", 2*c.patience, func(first string, rest []string) {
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
		return &NotEngineError{Path: path}
	}
	return err
}

// configure keeps to the engine's own order, in which Threads comes before the Hash that it reallocates.
func (c *Client) configure(ctx context.Context, values map[string]string) error {
	var commands []string
	for _, option := range c.options {
		for name, value := range values {
			if !option.named(name) || option.Managed() {
				continue
			}
			spelt, ok := option.spelling(value)
			if !ok {
				return &OptionError{Name: option.Name, Value: value}
			}
			commands = append(commands, option.command(spelt))
		}
	}
	// This is when engines load networks and tablebases.
	return c.synchronise(ctx, 6*c.patience, commands...)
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
	return c.synchronise(ctx, 6*c.patience, "ucinewgame")
}

// Close asks the engine to quit, and kills it if it has not within half a
// second. A search that is running returns ErrClosed. Closing cannot fail, and
// may be repeated.
func (c *Client) Close() error {
	_ = c.link.fail(ErrClosed, exitGrace)
	return nil
}
