package review

import (
	"context"
	"errors"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// ErrNoScore reports an engine that named a move without giving a score.
var ErrNoScore = errors.New("the engine gave no evaluation")

// Evaluate returns the best play in a game's last position, scored as White
// sees it. If the rules end the game there, the line has no moves.
func Evaluate(ctx context.Context, eng search.Engine, game record.Record, limits search.Limits) (search.Line, error) {
	if outcome := game.OutcomeByRules(); outcome.Decided() {
		return search.Line{Score: scoreOf(outcome)}, nil
	}
	return bestLine(ctx, eng, game, limits)
}

func scoreOf(outcome record.Outcome) search.Score {
	winner, decided := outcome.Winner.Color()
	if !decided {
		return search.Score{View: board.White}
	}
	return search.Score{View: winner, Centipawns: search.Decisive}.For(board.White)
}

// bestLine searches even after a repetition, since a recorded game may have played on.
func bestLine(ctx context.Context, eng search.Engine, game record.Record, limits search.Limits) (search.Line, error) {
	line, err := firstLine(ctx, eng, search.GameOf(game), limits)
	if err != nil || !isTwofoldDraw(game, line) {
		return line, err
	}
	// Without the earlier moves the engine has nothing to mistake for a draw.
	withoutHistory, err := firstLine(ctx, eng, search.Game{Start: *game.Current()}, limits)
	if err == nil && mostOccurrences(game, withoutHistory.Moves) > 2 {
		return line, nil
	}
	return withoutHistory, err
}

func firstLine(ctx context.Context, eng search.Engine, game search.Game, limits search.Limits) (search.Line, error) {
	report, err := eng.Search(ctx, game, limits, nil)
	switch {
	case ctx.Err() != nil: // The score of a cancelled search is unreliable.
		return search.Line{}, ctx.Err()
	case err != nil:
		return search.Line{}, err
	case len(report.Lines) == 0 || len(report.Lines[0].Moves) == 0:
		return search.Line{}, ErrNoScore
	}
	line := report.Lines[0]
	line.Score = line.Score.For(board.White)
	return line, nil
}

// mostOccurrences plays a line from a game's last position. It returns the highest
// repetition count among the game's positions that the line returns to, or 0.
func mostOccurrences(game record.Record, line []board.Move) (most int) {
	position, seen := *game.Current(), map[board.Hash]int{}
	for ply := max(0, game.Len()-record.Ply(position.HalfMoves())); ply <= game.Len(); ply++ {
		seen[game.Position(ply).Hash()]++
	}
	for _, move := range line {
		position.PlayUnchecked(move)
		if seen[position.Hash()] > 0 {
			seen[position.Hash()]++
			most = max(most, seen[position.Hash()])
		}
	}
	return most
}

// isTwofoldDraw reports whether a line is scored as a draw although it repeats a
// position of the game only for the second time. Toga and GNU Chess do that.
func isTwofoldDraw(game record.Record, line search.Line) bool {
	if !line.Score.IsDraw() || game.Len() == 0 || game.Rules() == board.KingCapture || mostOccurrences(game, line.Moves) != 2 {
		return false
	}
	for _, move := range game.Current().AppendMoves(nil) {
		if mostOccurrences(game, []board.Move{move}) > 2 {
			return false
		}
	}
	return true
}
