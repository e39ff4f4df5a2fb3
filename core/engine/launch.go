package engine

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/core/settings"
	"rookery/core/uci"
)

// Spec says which engine to start. The zero Spec is the built-in one at full strength, with one thread.
type Spec struct {
	// Rating, unless zero, has the built-in engine play like a person.
	Rating record.Rating
	// VariedOpening lets the built-in engine at full strength choose among equally good opening moves.
	VariedOpening bool
	// Program, if it has a path, is run instead of the built-in engine.
	Program uci.Program
}

// Added returns the spec of an engine from the settings.
func Added(added settings.Engine) Spec {
	return Spec{Program: uci.Program{Path: added.Path, Options: added.Options}}
}

// Instance is an engine that has been started. It makes one search at a time.
type Instance interface {
	search.Engine
	// NewGame has it forget what it learnt in earlier searches.
	NewGame(ctx context.Context) error
	Close() error
}

// Launcher is Start, or a test's stand-in.
type Launcher func(context.Context, Spec) (Instance, error)

// Start starts an engine for play, hints, analysis or review.
func Start(ctx context.Context, spec Spec) (Instance, error) {
	switch {
	case spec.Program.Path != "":
		client, err := uci.Start(ctx, spec.Program)
		if err != nil {
			return nil, err
		}
		return client, nil
	case spec.Rating != 0:
		// A Player forgets its positions before each search.
		return inProcess{NewPlayer(spec.Rating, FullVariety, rand.Uint64()), func() {}}, nil
	case spec.VariedOpening:
		full := New(Config{Threads: 1})
		return inProcess{variedOpening{full}, full.Clear}, nil
	default:
		full := New(Config{Threads: 1})
		return inProcess{full, full.Clear}, nil
	}
}

// inProcess has nothing to close, since its threads end with each search.
type inProcess struct {
	search.Engine
	clear func()
}

func (e inProcess) NewGame(context.Context) error {
	e.clear()
	return nil
}

func (inProcess) Close() error { return nil }

// Cache keeps one engine running from search to search. One goroutine may use it at a time.
type Cache struct {
	Launch Launcher

	running Instance
	spec    Spec
}

// Search starts the engine unless it is running already. One that fails is released, so the next search gets a fresh one.
func (c *Cache) Search(ctx context.Context, spec Spec, game search.Game, limits search.Limits) (report search.Report, err error) {
	if c.running == nil || !reflect.DeepEqual(spec, c.spec) {
		c.Release()
		c.spec = spec
		c.running, err = c.Launch(ctx, spec)
		if err == nil {
			err = c.running.NewGame(ctx)
		}
	}
	if err == nil {
		report, err = c.running.Search(ctx, game, limits, nil)
	}
	if err != nil {
		c.Release()
	}
	return report, err
}

// Release closes the engine, if one is running.
func (c *Cache) Release() {
	if c.running != nil {
		_ = c.running.Close() // Nothing depends on how an engine exits.
	}
	c.running = nil
}

// Profile is what a UCI engine declares about itself.
type Profile struct {
	Engine settings.Engine
	// Options are those that the player may set.
	Options []uci.Option
}

// Probe runs a program for as long as it takes to declare its name, rules and options.
func Probe(ctx context.Context, path string) (Profile, error) {
	client, err := uci.Start(ctx, uci.Program{Path: path})
	if err != nil {
		return Profile{}, err
	}
	return Profile{
		Engine: settings.Engine{
			Name: client.Name(), Path: path,
			Rules: slices.DeleteFunc(board.AllRules(), func(rules board.Rules) bool { return !client.Plays(rules) }),
		},
		// Ponder is left out because no engine thinks on the player's turn.
		Options: slices.DeleteFunc(slices.Clone(client.Options()), func(option uci.Option) bool {
			return option.Managed() || option.Kind == uci.Button || option.Name == "Ponder"
		}),
	}, client.Close()
}
