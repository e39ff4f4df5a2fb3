package main

import (
	"fmt"
	"slices"
	"strconv"
	"time"
)

var perftTarget = target{atLeast, 0.6}

type perftCase struct {
	name     string
	position string
	depth    int
}

var perftCases = []perftCase{
	{name: "start position", position: "startpos", depth: 6},
	{name: "Kiwipete", position: "fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", depth: 5},
}

type perftResult struct {
	nodes   uint64
	elapsed time.Duration
}

func (r perftResult) millionNodesPerSecond() float64 {
	return float64(r.nodes) / r.elapsed.Seconds() / 1e6
}

func measurePerft(opts options) ([]comparison, error) {
	stockfish, err := findStockfish()
	if err != nil {
		return nil, err
	}
	engines := sides[engineCommand]{
		ours: engineCommand{path: opts.rookery, args: []string{"uci"}},
		peer: engineCommand{path: stockfish},
	}
	var comparisons []comparison
	for _, c := range perftCases {
		results, err := takeTurns(opts.rounds, engines, c.run)
		if err == nil {
			err = checkCountsAgree(results)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.name, err)
		}
		figure := fmt.Sprintf("%s, depth %d, M nodes/s", c.name, c.depth)
		comparisons = append(comparisons, compare(figure, perftTarget, results, perftResult.millionNodesPerSecond))
	}
	return comparisons, nil
}

func (c perftCase) run(command engineCommand) (perftResult, error) {
	var result perftResult
	err := withEngine(command, func(e *engine) error {
		if err := e.send("position " + c.position); err != nil {
			return err
		}
		// Start-up is over before the clock starts.
		if _, err := e.ask("isready", "readyok"); err != nil {
			return err
		}
		started := time.Now()
		count, err := e.ask(fmt.Sprintf("go perft %d", c.depth), "Nodes searched:")
		if err != nil {
			return err
		}
		result.elapsed = time.Since(started)
		result.nodes, err = strconv.ParseUint(count, 10, 64)
		return err
	})
	return result, err
}

func checkCountsAgree(results sides[[]perftResult]) error {
	want := results.peer[0].nodes
	for _, result := range slices.Concat(results.ours, results.peer) {
		if result.nodes != want {
			return fmt.Errorf("counted %d nodes where Stockfish counted %d", result.nodes, want)
		}
	}
	return nil
}
