package server

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/internal/vector"
	"rookery/core/search"
)

// maxBenchDepth guards against a typo, because a bench cannot be stopped.
const maxBenchDepth search.Depth = 30

// bench ends with Stockfish's three lines of totals, which testing tools look for.
func (s *server) bench(arguments []string) error {
	depth, err := s.benchDepth(arguments)
	if err != nil {
		return err
	}
	s.queue.finish()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s.out.send("info string Vector code: " + vector.Chosen().String())
	var elapsed time.Duration
	count := 0
	nodes, err := engine.Bench(ctx, depth, func(position *board.Position, report search.Report) {
		count, elapsed = count+1, elapsed+report.Elapsed
		s.out.send(fmt.Sprintf("Position: %d (%s)", count, position.FEN()))
		s.out.send(append(infoLines(position, report), bestMove(position, report), "")...)
		if s.out.failure() != nil {
			cancel()
		}
	})
	if err != nil {
		return err
	}
	s.out.send("===========================",
		fmt.Sprintf("Total time (ms) : %d", elapsed.Milliseconds()),
		fmt.Sprintf("Nodes searched  : %d", nodes),
		fmt.Sprintf("Nodes/second    : %d", perSecond(nodes, elapsed)))
	return nil
}

// benchDepth reads Stockfish's arguments: hash, threads, limit, positions, kind
// of limit. Only the depth may vary, or the count would not be comparable.
func (s *server) benchDepth(arguments []string) (search.Depth, error) {
	const depthAt = 2
	depth := min(engine.BenchDepth, s.maxBenchDepth)
	form := []string{strconv.Itoa(engine.DefaultTableMB), "1", "", "default", "depth"}
	if len(arguments) > depthAt {
		form[depthAt] = arguments[depthAt]
		if err := setNumber(&depth, "the depth of bench", form[depthAt], 1, s.maxBenchDepth); err != nil {
			return 0, err
		}
	}
	if !slices.Equal(arguments, form[:min(len(arguments), len(form))]) {
		return 0, fmt.Errorf("bench takes nothing, or: %d 1 DEPTH", engine.DefaultTableMB)
	}
	return depth, nil
}
