package analysis

import (
	"context"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/review"
	"rookery/core/search"
)

// startedEngine keeps its hash table from one position to the next. Only the analyser's jobs touch engine and err.
type startedEngine struct {
	cancelStart context.CancelFunc
	engine      engine.Instance
	err         error
}

func (s *startedEngine) search(ctx context.Context, game search.Game, limits search.Limits, progress func([]search.Line)) ([]search.Line, error) {
	if s.err != nil {
		return nil, s.err
	}
	report, err := s.engine.Search(ctx, game, limits, func(report search.Report) { progress(linesOf(report, limits.MultiPV)) })
	if err != nil {
		return nil, err
	}
	if lines := linesOf(report, limits.MultiPV); len(lines) > 0 {
		return lines, nil
	}
	return nil, review.ErrNoScore
}

func (s *startedEngine) close() {
	if s.err == nil {
		_ = s.engine.Close() // Nothing depends on how an engine exits.
	}
}

func linesOf(report search.Report, most int) (lines []search.Line) {
	for _, line := range report.Lines {
		if len(line.Moves) > 0 && len(lines) < most {
			line.Score = line.Score.For(board.White)
			lines = append(lines, line)
		}
	}
	return lines
}
