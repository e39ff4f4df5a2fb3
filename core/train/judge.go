package train

import (
	"context"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

const (
	// effort is the time for each of the two moves that are compared.
	effort = 500 * time.Millisecond
	// longestLine is as many half-moves as are shown where no reason calls for more.
	longestLine = 6
)

// Answer is what Judge makes of a try.
type Answer struct {
	Accepted bool
	// Reason says what is wrong with a refused move. It names and shows no better one.
	Reason review.Reason
	// Line begins with the move tried, and goes on with the best play after it.
	// For a refused move it stops short of the best move.
	Line []board.Move
}

// Judge accepts any move that is about as good as the best. The best move, the
// one played in the game and one that wins outright need no engine; any other
// takes about a second.
func Judge(ctx context.Context, analyst review.Analyst, e Exercise, move board.Move) (Answer, error) {
	if move == e.Best() {
		return accepted(move, e.Verdict.Best.Moves[1:]), nil
	}
	if move == e.Verdict.Move {
		return e.refused(move, e.Verdict.Reason, e.reply), nil
	}
	game := e.Game()
	tried, err := game.Play(move.Request())
	if err != nil {
		return Answer{}, err
	}
	if tried.Verdict().Winner == record.WinFor(e.Verdict.Mover) {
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
		return e.refused(move, review.Explain(game, move, e.Verdict.Best, reply), reply), nil
	}
}

// compare searches the positions after the two moves alike, since the review's
// score came from another depth and perhaps another engine. It does not rely on
// Limits.Among, which an added engine may ignore.
func (e Exercise) compare(ctx context.Context, analyst review.Analyst, tried, best record.Record) (reply search.Line, good bool, err error) {
	mind, err := analyst.Start(ctx)
	if err != nil {
		return search.Line{}, false, err
	}
	defer func() { _ = mind.Close() }() // The answer stands, however the engine leaves.

	chance := func(line search.Line) review.Chance { return review.ChanceOf(line.Score, e.Verdict.Mover) }
	// A try must also make up half of what was lost, or one inaccuracy would pass for another.
	tolerance := min(review.InaccuracyDrop, e.Verdict.Drop/2)
	for _, span := range []time.Duration{effort, 3 * effort} {
		var standard search.Line
		standard, err = evaluateAfresh(ctx, mind, best, analyst.Limits(span))
		if err != nil {
			return search.Line{}, false, err
		}
		reply, err = evaluateAfresh(ctx, mind, tried, analyst.Limits(span))
		if err != nil {
			return search.Line{}, false, err
		}
		good = chance(standard)-chance(reply) < tolerance && !e.spoilsMate(standard, reply)
		// Where this search and the review disagree, one has missed the point: look longer.
		if good == (chance(e.Verdict.Best)-chance(reply) < tolerance) || chance(e.Verdict.Best)-chance(standard) < tolerance {
			break
		}
	}
	return reply, good, nil
}

// spoilsMate reports whether a try loses a mate or allows one, which in a decided game hardly moves the chances.
func (e Exercise) spoilsMate(standard, reply search.Line) bool {
	if len(standard.Moves) == 0 { // The best move ends the game.
		standard = e.Verdict.Best
	}
	return (standard.Score.MateIn != 0 || reply.Score.MateIn != 0) && review.MarkOf(standard.Score, reply.Score, e.Verdict.Mover).IsFault()
}

func evaluateAfresh(ctx context.Context, mind review.Engine, game record.Record, limits search.Limits) (search.Line, error) {
	if err := mind.NewGame(ctx); err != nil {
		return search.Line{}, err
	}
	return review.Evaluate(ctx, mind, game, limits)
}

func lineOf(move board.Move, reply []board.Move) []board.Move {
	return append([]board.Move{move}, reply[:min(len(reply), longestLine-1)]...)
}

func accepted(move board.Move, reply []board.Move) Answer {
	return Answer{Accepted: true, Line: lineOf(move, reply)}
}

// refused takes out of a reason whatever would give the answer away.
func (e Exercise) refused(move board.Move, reason review.Reason, reply search.Line) Answer {
	if len(reason.Line) == 0 || reason.Line[0] != move { // It shows what was missed.
		reason.Line, reason.Shapes, reason.Moves = lineOf(move, reply.Moves), nil, nil
	}
	line := e.shortOfBest(reason.Line)
	if len(line) < len(reason.Line) && len(line) <= len(reason.Moves) { // Its words would quote the best move.
		reason = review.Reason{Kind: review.Unexplained, Mover: reason.Mover}
	}
	reason.Line, reason.Better = line, ""
	return Answer{Reason: reason, Line: line}
}

// shortOfBest ends a line where the player would make the best move after all.
func (e Exercise) shortOfBest(line []board.Move) []board.Move {
	for at := 2; at < len(line); at += 2 {
		if line[at].From() == e.Best().From() && line[at].To() == e.Best().To() {
			return slices.Clip(line[:at])
		}
	}
	return line
}
