// Package alphabeta is the alpha-beta search. It does no input or output.
package alphabeta

import (
	"context"
	"slices"
	"sync"
	"time"

	"rookery/core/board"
	"rookery/core/internal/nnue"
	"rookery/core/search"
)

// Searcher keeps its table and histories from one search to the next. Its threads all
// search the same position and share the transposition table (Lazy SMP).
type Searcher struct {
	table   *transpositionTable
	workers []*worker
	rules   board.Rules
}

// New returns a searcher.
func New(tableMB, threads int) *Searcher {
	s := &Searcher{table: newTable(tableMB)}
	for range threads {
		s.workers = append(s.workers, &worker{evaluator: nnue.NewEvaluator(nnue.Embedded())})
	}
	return s
}

// Clear forgets all earlier searches.
func (s *Searcher) Clear() {
	s.table.clear()
	for _, w := range s.workers {
		w.history = history{}
		clear(w.frames[:])
	}
}

// Search implements search.Engine.
func (s *Searcher) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	now, root := time.Now(), game.Current()
	moves := legalRootMoves(root, limits.SearchMoves)
	if len(moves) == 0 {
		return search.Report{}, search.ErrNoMoves
	}
	if progress == nil {
		progress = func(search.Report) {}
	}
	if i := slices.IndexFunc(moves, func(m board.Move) bool { return root.Captured(m).Kind() == board.King }); i >= 0 {
		line := search.Line{Score: search.Score{View: root.Turn(), MateIn: 1}, Depth: 1, Moves: moves[i : i+1]}
		report := search.Report{Move: moves[i], Lines: []search.Line{line}, SelDepth: 1}
		progress(report)
		return report, nil
	}
	if root.Rules() != s.rules {
		// A hash does not say which rules a position is played under.
		s.rules = root.Rules()
		s.table.clear()
	}
	s.table.beginSearch()

	r := &searchRun{
		table: s.table, game: game, moves: moves, multiPV: max(1, min(limits.MultiPV, len(moves))),
		done: ctx.Done(), started: now, clockStarted: now,
		mainWorker: s.workers[0], limits: limits, budget: newTimeBudget(limits, root.Turn()),
	}
	var helpers sync.WaitGroup
	for _, w := range s.workers[1:] {
		helpers.Go(func() {
			w.begin(r)
			w.iterativeDeepening(r.stop.Load)
			w.flushNodes()
		})
	}
	r.mainWorker.begin(r)
	r.mainWorker.iterativeDeepening(func() bool {
		progress(r.report())
		return r.shouldStop()
	})
	r.stop.Store(true)
	helpers.Wait()
	return r.report(), nil
}

// legalRootMoves returns the legal moves, captures first, limited to allowed if that is not empty.
func legalRootMoves(root *board.Position, allowed []board.Move) []board.Move {
	moves := root.AppendQuietMoves(root.AppendTacticalMoves(nil))
	if len(allowed) > 0 {
		moves = slices.DeleteFunc(moves, func(m board.Move) bool { return !slices.Contains(allowed, m) })
	}
	return moves
}
