package mistakes

import (
	"context"
	"time"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/train"
)

// searchTime is the time for each of the two moves that are compared.
const searchTime = 500 * time.Millisecond

// Judge implements train.Exercise. It accepts any move that is about as good as the best. The best move, the
// one played in the game and one that wins outright need no engine; any other takes about a second.
func (e Exercise) Judge(ctx context.Context, analyst review.Analyst, game record.Record, move board.Move) (train.Verdict, error) {
	tried := train.Continued(game, move)
	switch {
	case move == e.Best():
		return accepted(move, e.Played.Best.Moves[1:]), nil
	case move == e.Played.Move:
		return train.Refused(move, e.Best(), e.Played.Reason, e.reply.Moves), nil
	case tried.OutcomeByRules().Winner == record.WinFor(e.Played.Mover):
		return accepted(move, nil), nil
	}
	return train.WithEngine(ctx, analyst, func(evaluate train.Searcher) (train.Verdict, error) {
		switch reply, good, err := e.compare(evaluate, tried, train.Continued(game, e.Best())); {
		case err != nil:
			return train.Verdict{}, err
		case good:
			return accepted(move, reply.Moves), nil
		default:
			return train.Refused(move, e.Best(), explain.BadMove(game, move, explain.Line{Line: e.Played.Best}, explain.Line{Line: reply}), reply.Moves), nil
		}
	})
}

// compare searches the positions after both moves with the same limits, since the
// review's score came from another depth and perhaps another engine. It does not use
// Limits.SearchMoves, which an added engine may ignore.
func (e Exercise) compare(evaluate train.Searcher, tried, best record.Record) (reply search.Line, good bool, err error) {
	chance := func(line search.Line) search.WinChance { return review.WinChanceOf(line.Score, e.Played.Mover) }
	// The move must also recover half of what was lost, or one inaccuracy would pass for another.
	tolerance := min(review.InaccuracyDrop, e.Played.Drop/2)
	for _, duration := range []time.Duration{searchTime, 3 * searchTime} {
		var bestReply search.Line
		bestReply, err = evaluate(best, duration)
		if err != nil {
			return search.Line{}, false, err
		}
		reply, err = evaluate(tried, duration)
		if err != nil {
			return search.Line{}, false, err
		}
		good = chance(bestReply)-chance(reply) < tolerance && !e.spoilsMate(bestReply, reply)
		// If this search and the review disagree, one of them is wrong: search longer.
		if good == (chance(e.Played.Best)-chance(reply) < tolerance) || chance(e.Played.Best)-chance(bestReply) < tolerance {
			break
		}
	}
	return reply, good, nil
}

// spoilsMate reports whether a try loses a mate or allows one, which in a decided game hardly moves the chances.
func (e Exercise) spoilsMate(bestReply, reply search.Line) bool {
	if len(bestReply.Moves) == 0 { // The best move ends the game.
		bestReply = e.Played.Best
	}
	return (bestReply.Score.MateIn != 0 || reply.Score.MateIn != 0) && review.MarkOf(bestReply.Score, reply.Score, e.Played.Mover).IsBad()
}

func accepted(move board.Move, reply []board.Move) train.Verdict {
	return train.Verdict{Outcome: train.Solved, Line: train.LineOf(move, reply)}
}
