package main

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rookery/core/cmd/internal/match"
	"rookery/core/search"
	"rookery/core/uci"
)

// entrant is a player as the command line gives it.
type entrant struct {
	command []string
	name    string
	options map[string]string // by lower-case name
	pace    pace
}

func (e *entrant) declare(set *flag.FlagSet, letter string) {
	e.options = map[string]string{}
	whose := "player " + letter
	set.Func(letter, "the `command` line of "+whose+"; double quotes keep spaces in a word", e.setCommand)
	set.StringVar(&e.name, letter+"-name", "", "what to call "+whose)
	set.Func(letter+"-option", "a UCI option of "+whose+" as `name=value`; may be repeated", e.setOption)
	e.pace.declare(set, letter+"-", whose+" instead")
}

func (e *entrant) setCommand(text string) (err error) {
	words := csv.NewReader(strings.NewReader(strings.TrimSpace(text)))
	words.Comma, words.TrimLeadingSpace = ' ', true
	e.command, err = words.Read()
	if err != nil {
		return errors.New("it must be a program and its arguments")
	}
	return nil
}

func (e *entrant) setOption(text string) error {
	name, value, found := strings.Cut(text, "=")
	if !found {
		return errors.New("it must be name=value")
	}
	e.options[strings.ToLower(strings.TrimSpace(name))] = value
	return nil
}

// player runs the engine once, so that a mistake shows before the match begins.
func (e *entrant) player(ctx context.Context, given flags) (match.Player, error) {
	program := uci.Program{Path: e.command[0], Args: e.command[1:], Options: map[string]string{
		"ownbook": "false", "ponder": "false", "hash": strconv.Itoa(given.hashMB),
		"threads": "1", "number of threads": "1", // the second is Toga's name for it
	}}
	maps.Copy(program.Options, e.options)
	trial, err := uci.Start(ctx, program)
	if err != nil {
		return match.Player{}, err
	}
	defer func() { _ = trial.Close() }()
	if !trial.Plays(given.rules) {
		return match.Player{}, &uci.RulesError{Engine: trial.Name(), Rules: given.rules}
	}
	for name := range e.options {
		if !slices.ContainsFunc(trial.Options(), func(o uci.Option) bool { return strings.EqualFold(o.Name, name) && !o.Managed() }) {
			return match.Player{}, fmt.Errorf("%s has no option %q that can be set", trial.Name(), name)
		}
	}
	pace := cmp.Or(e.pace, given.pace, usualPace)
	return match.Player{
		Name: cmp.Or(e.name, trial.Name()), Limits: pace.limits(), Clock: pace.clock,
		New: func(ctx context.Context, _ uint64) (search.Engine, error) { return uci.Start(ctx, program) },
	}, nil
}
