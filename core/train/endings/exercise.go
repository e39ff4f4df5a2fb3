package endings

import (
	"context"
	"time"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/store"
	"rookery/core/train"
)

// HoldMoves is for how many moves a draw must be held, unless the rules end it sooner.
const HoldMoves = 15

const (
	searchTime = 300 * time.Millisecond
	// secondLook is how many times longer the search is that must agree before a result is called lost.
	secondLook = 5
	// In these endings the engine scores a win above surelyWon and a draw below it. Few draws score above maybeWon, and few wins below.
	maybeWon, surelyWon search.Centipawns = 200, 420
)

// Exercise is an ending from one position.
type Exercise struct {
	Ending
	number int
	start  board.Position
	// model has no moves unless the catalogue has a line for this start.
	model record.Record
}

// Another returns the same ending from its next position.
func (e *Exercise) Another() *Exercise { return e.From(e.number + 1) }

// Start implements train.Exercise.
func (e *Exercise) Start() record.Record { return record.New(e.start) }

// Attempt implements train.Exercise.
func (e *Exercise) Attempt(record.Record) store.Attempt {
	return store.Attempt{Exercise: string(e.Key())}
}

// Answer implements train.Exercise.
func (e *Exercise) Answer(ctx context.Context, analyst review.Analyst, game record.Record) ([]board.Move, error) {
	const longest = 21
	for ply := record.Ply(0); ply < e.model.Len(); ply += 2 {
		if e.model.Position(ply).Hash() == game.Current().Hash() {
			return search.GameOf(e.model).Moves[ply:], nil
		}
	}
	return train.WithEngine(ctx, analyst, func(evaluate train.Searcher) ([]board.Move, error) {
		best, err := evaluate(game, 2*searchTime)
		return best.Moves[:min(len(best.Moves), longest)], err
	})
}

// Judge implements train.Exercise. A move is Wrong as soon as it changes the result with best play.
func (e *Exercise) Judge(ctx context.Context, analyst review.Analyst, game record.Record, move board.Move) (train.Verdict, error) {
	after := train.Continued(game, move)
	if outcome := after.OutcomeByRules(); outcome.Decided() {
		return e.byRules(outcome, move), nil
	}
	return train.WithEngine(ctx, analyst, func(evaluate train.Searcher) (train.Verdict, error) {
		reply, kept, err := e.keepsResult(evaluate, game, after)
		if err != nil || !kept {
			return train.Verdict{Outcome: train.Wrong, Line: train.LineOf(move, reply.Moves)}, err
		}
		line := []board.Move{move, reply.Moves[0]}
		if e.model.Len() > after.Len() && e.model.Continues(after) && e.Goal != Mate {
			line[1] = search.GameOf(e.model).Moves[after.Len()] // It is the test that the technique is for.
		} else if e.Goal == Hold {
			if line[1], err = e.mostTesting(ctx, evaluate, after, reply); err != nil {
				return train.Verdict{}, err
			}
		}
		switch after = train.Continued(after, line[1]); {
		case after.OutcomeByRules().Decided():
			return e.byRules(after.OutcomeByRules(), line...), nil
		case e.isReached(after):
			return train.Verdict{Outcome: train.Solved, Line: line}, nil
		default:
			return train.Verdict{Outcome: train.Right, Line: line}, nil
		}
	})
}

func (e *Exercise) byRules(outcome record.Outcome, line ...board.Move) train.Verdict {
	if outcome.Winner == record.WinFor(e.start.Turn()) || outcome.Winner == record.Nobody && e.Goal == Hold {
		return train.Verdict{Outcome: train.Solved, Line: line}
	}
	verdict := train.Verdict{Outcome: train.Wrong, Line: line}
	if outcome.Winner == record.Nobody {
		verdict.Reason = explain.Reason{Kind: explain.AllowsDraw, Draw: outcome.Reason}
	}
	return verdict
}

// lead is that of the side which plays for the win.
func (e *Exercise) lead(line search.Line) search.Centipawns {
	if e.Goal == Hold {
		return line.Score.For(e.start.Turn().Other()).Clamped(search.Decisive)
	}
	return line.Score.For(e.start.Turn()).Clamped(search.Decisive)
}

// keepsResult returns the best reply to a move, and whether the goal can still be reached.
func (e *Exercise) keepsResult(evaluate train.Searcher, before, after record.Record) (reply search.Line, kept bool, err error) {
	isSafe := func() bool {
		return e.Goal == Hold && e.lead(reply) < surelyWon || e.Goal != Hold && e.lead(reply) >= surelyWon
	}
	for _, duration := range []time.Duration{searchTime, secondLook * searchTime} {
		if reply, err = evaluate(after, duration); err != nil || isSafe() {
			return reply, true, err
		}
	}
	if e.Goal == Hold || e.lead(reply) < maybeWon {
		return reply, false, nil
	}
	// A score between the two is a draw only if it has fallen there from a clear win.
	best, err := evaluate(before, searchTime)
	return reply, e.lead(best) < 2*surelyWon, err
}

// isReached reports whether the player, who is to move and has not thrown the result away, need not go on.
func (e *Exercise) isReached(game record.Record) bool {
	const newPiece tactics.Material = 4
	now, side := game.Current(), e.start.Turn()
	isBare := now.Side(side.Other()).Count() == 1
	switch e.Goal {
	case Hold:
		return isBare || game.Len() >= 2*HoldMoves
	case Win:
		canMate := now.Pieces(side, board.Queen)|now.Pieces(side, board.Rook) != 0
		return isBare && canMate || tactics.Lead(now, side)-tactics.Lead(&e.start, side) >= newPiece && !now.KingAttacked(side)
	default:
		return false
	}
}
