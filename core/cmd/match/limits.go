package main

import (
	"cmp"
	"errors"
	"flag"
	"strconv"
	"strings"
	"time"

	"rookery/core/clock"
	"rookery/core/search"
)

var defaultLimits = limitFlags{clock: clock.Allowance{Base: 5 * time.Second, Increment: 50 * time.Millisecond}}

// limitFlags say how long a player may think.
type limitFlags struct {
	clock    clock.Allowance
	moveTime time.Duration
	nodes    search.Nodes
	depth    search.Depth
}

func (l *limitFlags) register(set *flag.FlagSet, prefix, whose string) {
	set.Func(prefix+"tc", "`seconds` for the game and for each move, such as 5+0.05, for "+whose, l.setClock)
	set.Func(prefix+"movetime", "`seconds` for every move, for "+whose, func(text string) (err error) {
		l.moveTime, err = parseSeconds(text)
		if err == nil && l.moveTime == 0 {
			return errNotPositive
		}
		return err
	})
	set.Func(prefix+"nodes", "`number` of nodes for every move, for "+whose, func(text string) error { return setCount(&l.nodes, text) })
	set.Func(prefix+"depth", "`plies` for every move, for "+whose, func(text string) error { return setCount(&l.depth, text) })
}

var errNotPositive = errors.New("it must be a number above zero")

func setCount[T search.Nodes | search.Depth](count *T, text string) error {
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 {
		return errNotPositive
	}
	*count = T(number)
	return nil
}

func (l *limitFlags) setClock(text string) (err error) {
	base, increment, _ := strings.Cut(text, "+")
	l.clock.Base, err = parseSeconds(base)
	if err != nil {
		return err
	}
	if l.clock.Base == 0 {
		return errNotPositive
	}
	l.clock.Increment, err = parseSeconds(cmp.Or(increment, "0"))
	return err
}

// parseSeconds also takes a unit, as in 100ms.
func parseSeconds(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return 0, errors.New("it must be a time in seconds")
	}
	return duration, nil
}

func (l *limitFlags) searchLimits() search.Limits {
	return search.Limits{MoveTime: l.moveTime, Nodes: l.nodes, Depth: l.depth}
}
