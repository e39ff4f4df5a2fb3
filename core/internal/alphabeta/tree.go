// Package alphabeta is the alpha-beta search. It does no input or output.
package alphabeta

import (
	"context"
	"slices"
	"sync"
	"time"

	"rookery/core/board"
	"rookery/core/search"
)

// Searcher keeps what it has learnt from one search to the next. Its threads
// all search the same position, and help each other through the shared table.
type Searcher struct {
	// Handicap, if not nil, applies to the searches that follow.
	Handicap *Handicap

	table   *table
	workers []*worker
	rules   board.Rules
}

// New returns a searcher with a thread for each evaluator.
func New(tableMB int, evaluators ...Evaluator) *Searcher {
	s := &Searcher{table: newTable(tableMB)}
	for _, evaluator := range evaluators {
		s.workers = append(s.workers, &worker{evaluator: evaluator})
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

// ForgetPositions clears the table, and keeps what was learnt about moves.
func (s *Searcher) ForgetPositions() { s.table.clear() }

// Search implements search.Engine.
func (s *Searcher) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	now, root := time.Now(), game.Current()
	moves := firstMoves(root, limits.Among)
	if len(moves) == 0 {
		return search.Report{}, search.ErrNoMoves
	}
	if progress == nil {
		progress = func(search.Report) {}
	}
	if i := slices.IndexFunc(moves, func(m board.Move) bool { return root.Captured(m).Kind() == board.King }); i >= 0 {
		line := search.Line{Score: search.Score{View: root.Turn(), MateIn: 1}, Depth: 1, Moves: moves[i : i+1]}
		report := search.Report{Move: moves[i], Lines: []search.Line{line}, Deepest: 1}
		progress(report)
		return report, nil
	}
	if root.Rules() != s.rules {
		// A hash does not say which rules a position is played under.
		s.rules = root.Rules()
		s.table.clear()
	}
	s.table.beginSearch()

	r := &run{
		table: s.table, game: game, moves: moves, lines: max(1, min(limits.Lines, len(moves))), handicap: s.Handicap,
		done: ctx.Done(), started: now, clockStarted: now,
		leader: s.workers[0], limits: limits, budget: budgetOf(limits, root.Turn()),
	}
	var helpers sync.WaitGroup
	for _, w := range s.workers[1:] {
		helpers.Go(func() {
			w.begin(r)
			w.deepen(r.over.Load)
			w.count()
		})
	}
	r.leader.begin(r)
	r.leader.deepen(func() bool {
		progress(r.report())
		return r.isEnough()
	})
	r.over.Store(true)
	helpers.Wait()
	return r.report(), nil
}

// firstMoves returns the legal moves among those allowed, captures first.
func firstMoves(root *board.Position, among []board.Move) []board.Move {
	moves := root.AppendQuietMoves(root.AppendTacticalMoves(nil))
	if len(among) > 0 {
		moves = slices.DeleteFunc(moves, func(m board.Move) bool { return !slices.Contains(among, m) })
	}
	return moves
}
