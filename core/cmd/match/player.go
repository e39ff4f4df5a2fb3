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

// playerFlags are the flags that describe one player.
type playerFlags struct {
	command []string
	name    string
	options map[string]string // by lower-case name
	limits  limitFlags
}

func (p *playerFlags) register(set *flag.FlagSet, letter string) {
	p.options = map[string]string{}
	whose := "player " + letter
	set.Func(letter, "the `command` line of "+whose+"; double quotes keep spaces in a word", p.setCommand)
	set.StringVar(&p.name, letter+"-name", "", "what to call "+whose)
	set.Func(letter+"-option", "a UCI option of "+whose+" as `name=value`; may be repeated", p.setOption)
	p.limits.register(set, letter+"-", whose+" instead")
}

func (p *playerFlags) setCommand(text string) (err error) {
	words := csv.NewReader(strings.NewReader(strings.TrimSpace(text)))
	words.Comma, words.TrimLeadingSpace = ' ', true
	p.command, err = words.Read()
	if err != nil {
		return errors.New("it must be a program and its arguments")
	}
	return nil
}

func (p *playerFlags) setOption(text string) error {
	name, value, found := strings.Cut(text, "=")
	if !found {
		return errors.New("it must be name=value")
	}
	p.options[strings.ToLower(strings.TrimSpace(name))] = value
	return nil
}

// player runs the engine once, so that a mistake shows before the match begins.
func (p *playerFlags) player(ctx context.Context, given flags) (match.Player, error) {
	program := uci.Program{Path: p.command[0], Args: p.command[1:], Options: map[string]string{
		"ownbook": "false", "ponder": "false", "hash": strconv.Itoa(given.hashMB),
		"threads": "1", "number of threads": "1", // the second is Toga's name for it
	}}
	maps.Copy(program.Options, p.options)
	client, err := uci.Start(ctx, program)
	if err != nil {
		return match.Player{}, err
	}
	defer func() { _ = client.Close() }()
	if !client.Plays(given.rules) {
		return match.Player{}, &uci.RulesError{Engine: client.Name(), Rules: given.rules}
	}
	for name := range p.options {
		if !slices.ContainsFunc(client.Options(), func(o uci.Option) bool { return strings.EqualFold(o.Name, name) && !o.Managed() }) {
			return match.Player{}, fmt.Errorf("%s has no option %q that can be set", client.Name(), name)
		}
	}
	chosen := cmp.Or(p.limits, given.limits, defaultLimits)
	return match.Player{
		Name: cmp.Or(p.name, client.Name()), Limits: chosen.searchLimits(), Clock: chosen.clock,
		New: func(ctx context.Context, _ uint64) (search.Engine, error) { return uci.Start(ctx, program) },
	}, nil
}
