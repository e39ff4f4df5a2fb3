package review

import (
	"context"
	"time"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/search"
)

// LastBlunder says what is wrong with a game's last move if that is a blunder, and otherwise returns the
// zero Reason. A good move takes next to no time, so that a game can be coached as it is played.
func LastBlunder(ctx context.Context, analyst Analyst, eng search.Engine, game record.Record) (explain.Reason, error) {
	const briefly, inFull = 40 * time.Millisecond, 350 * time.Millisecond
	last, moved := game.Entry(game.Len())
	if !moved {
		return explain.Reason{}, nil
	}
	before := game.UpTo(game.Len() - 1)
	var best, reply explain.Line
	for _, duration := range []time.Duration{briefly, inFull} {
		var err error
		if reply.Line, err = Evaluate(ctx, eng, game, analyst.Limits(duration)); err != nil {
			return explain.Reason{}, err
		}
		if best.Line, err = bestLine(ctx, eng, before, analyst.Limits(duration)); err != nil {
			return explain.Reason{}, err
		}
		if best.Moves[0] == last.Move || !MarkOf(best.Score, reply.Score, last.Mover).IsBad() && !costsMuch(best.Score, reply.Score, last.Mover) {
			return explain.Reason{}, nil
		}
	}
	reason := explain.BadMove(before, last.Move, best, reply)
	if MarkOf(best.Score, reply.Score, last.Mover) < Blunder && !reason.IsGross() {
		return explain.Reason{}, nil
	}
	return reason, nil
}

// costsMuch notices what winning chances hide when one side is far ahead: a piece, or a mate that comes or goes.
func costsMuch(best, played search.Score, mover board.Color) bool {
	const much search.Centipawns = 100
	best, played = best.For(mover), played.For(mover)
	return best.MateIn != 0 || played.MateIn != 0 || best.Centipawns-played.Centipawns >= much
}
