package review

import (
	"context"
	"time"

	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/search"
)

// LastBlunder says what is wrong with a game's last move if that is a blunder, and otherwise returns the
// zero Reason. A good move takes next to no time, so that a game can be coached as it is played.
func LastBlunder(ctx context.Context, analyst Analyst, eng search.Engine, game record.Record) (explain.Reason, error) {
	const glance, inFull = 40 * time.Millisecond, 350 * time.Millisecond
	last, moved := game.Entry(game.Len())
	if !moved {
		return explain.Reason{}, nil
	}
	before := game.UpTo(game.Len() - 1)
	var best, reply search.Line
	for _, pass := range []struct {
		time  time.Duration
		least Mark
	}{{glance, Inaccuracy}, {inFull, Blunder}} {
		var err error
		if reply, err = Evaluate(ctx, eng, game, analyst.Limits(pass.time)); err != nil {
			return explain.Reason{}, err
		}
		if best, err = bestLine(ctx, eng, before, analyst.Limits(pass.time)); err != nil {
			return explain.Reason{}, err
		}
		if best.Moves[0] == last.Move || MarkOf(best.Score, reply.Score, last.Mover) < pass.least {
			return explain.Reason{}, nil
		}
	}
	return explain.BadMove(before, last.Move, explain.Line{Line: best}, explain.Line{Line: reply}), nil
}
