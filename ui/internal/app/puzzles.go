package app

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"rookery/core/library"
	"rookery/core/train/puzzles"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/text"
)

// OpenFiles imports files, however they arrive: as puzzles if their names say so, and otherwise as games.
func (s *Session) OpenFiles(paths ...string) {
	for _, path := range paths {
		if puzzles.IsPuzzleFile(path) {
			s.ImportPuzzles(path)
		}
	}
	if games := slices.DeleteFunc(slices.Clone(paths), puzzles.IsPuzzleFile); len(games) > 0 {
		s.Import(importqueue.Files(games...)...)
	}
}

// ImportPuzzles queues a file of puzzles.
func (s *Session) ImportPuzzles(path string) {
	const listed = 2
	name := filepath.Base(path)
	s.Jobs.add(job{text.ImportingPuzzles(name, 0), func(ctx context.Context, progress func(JobStatus)) JobResult {
		report, err := puzzles.Import(ctx, s.Library, path, func(p library.Progress) {
			progress(JobStatus{text.ImportingPuzzles(name, p.Games), p.Read, p.Size})
		})
		var lines []string
		if err != nil {
			lines = append(lines, text.ImportFailure(name, err))
		}
		if err == nil || report.Added > 0 {
			lines = append(lines, text.PuzzlesAdded(&report))
		}
		lines = append(lines, text.PuzzleProblems(name, &report, listed)...)
		return JobResult{Words: strings.Join(lines, "\n"), Failed: err != nil && ctx.Err() == nil || report.Skipped > 0}
	}})
}

// MinePuzzles queues a search for puzzles in a collection or, for the empty name, in the player's own games.
func (s *Session) MinePuzzles(collection library.Collection) {
	query, source := library.Query{Collection: collection}, string(collection)
	if collection == "" {
		query, source = library.Query{Player: s.Me(), Order: library.ByDate}, puzzles.OwnGames
	}
	load, playing := s.Games.loader(), s.InProgress()
	s.Jobs.add(job{text.MiningPuzzles(0), func(ctx context.Context, progress func(JobStatus)) JobResult {
		games, err := s.Library.List(ctx, query)
		var report puzzles.Report
		if err == nil {
			var rows []int
			for row := range games.Len() {
				if !games.Ref(row).IsRoom(playing) {
					rows = append(rows, row)
				}
			}
			report, err = puzzles.MineGames(ctx, s.Library, games.Pick(rows...), load, source, func(done, found int) {
				progress(JobStatus{text.MiningPuzzles(found), int64(done), int64(len(rows))})
			})
		}
		switch {
		case err != nil && ctx.Err() == nil:
			return JobResult{Words: text.Explain(err), Failed: true}
		case err == nil && report.Added == 0:
			return JobResult{Words: text.Count("puzzles.none-found", games.Len())}
		default:
			return JobResult{Words: text.PuzzlesAdded(&report)}
		}
	}})
}
