package main

import (
	"fmt"
	"time"
)

// A middlegame with all the pieces on, which is the slowest case for a network.
const (
	searchPosition = "fen r2q1rk1/3nbppp/p2pbn2/1p2p3/4P1P1/1NN1BP2/PPPQ3P/2KR1B1R w - - 0 12"
	searchNodes    = 1_000_000
)

// searchCases has each vector path. A processor that lacks one takes the next.
var searchCases = []struct{ name, debug string }{
	{"fastest path", ""},
	{"without AVX-512", "cpu.avx512f=off"},
	{"portable", "cpu.all=off"},
}

func measureSearch(opts options) ([]comparison, error) {
	stockfish, err := findStockfish()
	if err != nil {
		return nil, err
	}
	var comparisons []comparison
	for _, c := range searchCases {
		results, err := takeTurns(opts.rounds, sides[engineCommand]{
			ours: engineCommand{path: opts.rookery, args: []string{"uci"}, debug: c.debug},
			peer: engineCommand{path: stockfish},
		}, timeSearch)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.name, err)
		}
		speed := func(elapsed time.Duration) float64 { return searchNodes / elapsed.Seconds() / 1e3 }
		comparisons = append(comparisons, compare(c.name+", k nodes/s", noTarget, results, speed))
	}
	return comparisons, nil
}

func timeSearch(command engineCommand) (elapsed time.Duration, err error) {
	err = withEngine(command, func(e *engine) error {
		// A first short search loads the network, before the clock starts.
		if _, err := e.ask("position "+searchPosition+"\ngo depth 1", "bestmove"); err != nil {
			return err
		}
		started := time.Now()
		_, err := e.ask(fmt.Sprintf("go nodes %d", searchNodes), "bestmove")
		elapsed = time.Since(started)
		return err
	})
	return elapsed, err
}
