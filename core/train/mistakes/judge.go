package mistakes

import (
	"context"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

const (
	// searchTime is the time for each of the two moves that are compared.
	searchTime = 500 * time.Millisecond
	// maxLinePlies is how much of a line is shown, unless the reason needs more.
	maxLinePlies = 6
)

// Answer is the result of Judge.
type Answer struct {
	Accepted bool
	// Reason says what is wrong with a refused move. It names and shows no better one.
	Reason explain.Reason
	// Line begins with the move tried, and goes on with the best play after it.
	// For a refused move it stops short of the best move.
	Line []board.Move
}

// Judge accepts any move that is about as good as the best. The best move, the
// one played in the game and one that wins outright need no engine; any other
// takes about a second.
func Judge(ctx context.Context, analyst review.Analyst, e Exercise, move board.Move) (Answer, error) {
	if move == e.Best() {
		return accepted(move, e.Played.Best.Moves[1:]), nil
	}
	if move == e.Played.Move {
		return e.refused(move, e.Played.Reason, e.reply), nil
	}
	game := e.Game()
	tried, err := game.Play(move.Request())
	if err != nil {
		return Answer{}, err
	}
	if tried.OutcomeByRules().Winner == record.WinFor(e.Played.Mover) {
		return accepted(move, nil), nil
	}
	best, err := game.Play(e.Best().Request())
	if err != nil {
		return Answer{}, err
	}
	reply, good, err := e.compare(ctx, analyst, tried, best)
	switch {
	case err != nil:
		return Answer{}, err
	case good:
		return accepted(move, reply.Moves), nil
	default:
		return e.refused(move, explain.BadMove(game, move, explain.Line{Line: e.Played.Best}, explain.Line{Line: reply}), reply), nil
	}
}

// compare searches the positions after both moves with the same limits, since the
// review's score came from another depth and perhaps another engine. It does not use
// Limits.SearchMoves, which an added engine may ignore.
func (e Exercise) compare(ctx context.Context, analyst review.Analyst, tried, best record.Record) (reply search.Line, good bool, err error) {
	eng, err := analyst.Start(ctx)
	if err != nil {
		return search.Line{}, false, err
	}
	defer func() { _ = eng.Close() }() // The answer does not depend on how the engine exits.

	chance := func(line search.Line) search.WinChance { return review.WinChanceOf(line.Score, e.Played.Mover) }
	// The move must also recover half of what was lost, or one inaccuracy would pass for another.
	tolerance := min(review.InaccuracyDrop, e.Played.Drop/2)
	for _, duration := range []time.Duration{searchTime, 3 * searchTime} {
		var bestReply search.Line
		bestReply, err = evaluateCleared(ctx, eng, best, analyst.Limits(duration))
		if err != nil {
			return search.Line{}, false, err
		}
		reply, err = evaluateCleared(ctx, eng, tried, analyst.Limits(duration))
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

func evaluateCleared(ctx context.Context, eng engine.Instance, game record.Record, limits search.Limits) (search.Line, error) {
	if err := eng.NewGame(ctx); err != nil {
		return search.Line{}, err
	}
	return review.Evaluate(ctx, eng, game, limits)
}

func lineOf(move board.Move, reply []board.Move) []board.Move {
	return append([]board.Move{move}, reply[:min(len(reply), maxLinePlies-1)]...)
}

func accepted(move board.Move, reply []board.Move) Answer {
	return Answer{Accepted: true, Line: lineOf(move, reply)}
}

// refused builds the answer to a wrong move, without anything that would reveal the best one.
func (e Exercise) refused(move board.Move, reason explain.Reason, reply search.Line) Answer {
	if len(reason.Line) == 0 || reason.Line[0] != move { // It shows what was missed.
		reason.Line, reason.Shapes, reason.First, reason.Key = lineOf(move, reply.Moves), nil, explain.Move{}, explain.Move{}
	}
	line := e.truncateAtBest(reason.Line)
	reason.Line, reason.Better, reason.Purpose = line, explain.Move{}, explain.Effect{}
	return Answer{Reason: reason, Line: line}
}

// truncateAtBest cuts a line before the player makes the best move later in it.
func (e Exercise) truncateAtBest(line []board.Move) []board.Move {
	for at := 2; at < len(line); at += 2 {
		if line[at].From() == e.Best().From() && line[at].To() == e.Best().To() {
			return slices.Clip(line[:at])
		}
	}
	return line
}
