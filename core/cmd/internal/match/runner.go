package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/core/uci"
)

// gameRunner plays one game.
type gameRunner struct {
	Game
	config      *Config
	slots       [2]*engineSlot // by colour
	left        clock.Times
	adjudicator adjudicator
}

func play(ctx context.Context, config *Config, slots [2]*engineSlot, round Round) (Game, error) {
	opening := config.Openings[round.pair()%len(config.Openings)]
	r := gameRunner{Game: Game{Round: round, Record: record.New(opening.Start)}, config: config}
	for _, side := range []board.Color{board.White, board.Black} {
		r.slots[side] = slots[round.Playing(side)]
		r.left[side] = r.slots[side].Clock.Base
	}
	for _, move := range opening.Moves {
		var err error
		r.Record, err = r.Record.Play(move.Request())
		if err != nil {
			return Game{}, fmt.Errorf("opening %d: %w", round.pair()+1, err)
		}
	}
	r.decide()
	for !r.Record.Outcome().Decided() {
		if err := r.move(ctx); err != nil {
			return Game{}, err
		}
		r.decide()
	}
	return r.Game, nil
}

func (r *gameRunner) decide() {
	if r.Forfeit != nil {
		return
	}
	outcome := r.Record.OutcomeByRules()
	if !outcome.Decided() {
		// Under King capture these only offer a draw, and the game might never end.
		outcome.Reason = r.Record.ClaimableDraw()
	}
	if !outcome.Decided() && r.config.Adjudicate {
		outcome = r.adjudicator.outcome()
		r.Adjudicated = outcome.Decided()
	}
	r.Record = r.Record.WithOutcome(outcome)
}

// move fails only if the match has been cancelled.
func (r *gameRunner) move(ctx context.Context) error {
	position := r.Record.Current()
	side := position.Turn()
	report, spent, err := r.think(ctx, side)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	allowance := r.slots[side].Clock
	_, illegal := errors.AsType[*uci.IllegalMoveError](err)
	switch {
	case illegal:
		r.forfeit(side, IllegalMove, err)
	case err != nil && !errors.Is(err, context.DeadlineExceeded):
		r.forfeit(side, Crash, err)
	case err != nil, allowance.Base > 0 && spent >= r.left[side]+r.config.Margin:
		r.forfeit(side, LossOnTime, fmt.Errorf("it took %v with %v left", spent.Round(time.Millisecond), r.left[side].Round(time.Millisecond)))
	case !slices.Contains(position.AppendMoves(nil), report.Move):
		r.forfeit(side, IllegalMove, fmt.Errorf("it played %s", report.Move.Request()))
	default:
		if allowance.Base > 0 {
			r.left[side] = max(time.Millisecond, r.left[side]-spent) + allowance.Increment
		}
		r.recordSearch(position, report, spent)
		r.Record, err = r.Record.Play(report.Move.Request())
		return err
	}
	return nil
}

func (r *gameRunner) think(ctx context.Context, side board.Color) (search.Report, time.Duration, error) {
	s, game := r.slots[side], search.GameOf(r.Record)
	limits, began := s.Limits, time.Now()
	if s.Clock.Base > 0 {
		other := side.Other()
		if r.slots[other].Clock.Base == 0 {
			other = side // a zero clock would look like an opponent who is out of time
		}
		limits.Left[side], limits.Left[side.Other()] = r.left[side], r.left[other]
		limits.Increment[side], limits.Increment[side.Other()] = s.Clock.Increment, r.slots[other].Clock.Increment
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.left[side]+r.config.Margin)
		defer cancel()
	}
	report, err := s.engine.Search(ctx, game, limits, nil)
	return report, time.Since(began), err
}

func (r *gameRunner) recordSearch(position *board.Position, report search.Report, spent time.Duration) {
	stats := SearchStats{Moves: 1, Nodes: report.Nodes, Time: spent}
	if len(report.Lines) > 0 {
		stats.Depth = report.Lines[0].Depth
	}
	who := r.Round.Playing(position.Turn())
	r.Stats[who] = r.Stats[who].plus(stats)
	r.adjudicator.update(position.FullMove(), report.Lines)
}

func (r *gameRunner) forfeit(side board.Color, kind ForfeitKind, cause error) {
	r.Forfeit = &Forfeit{By: r.Round.Playing(side), Kind: kind, Cause: cause}
	r.slots[side].close()
	outcome := record.Outcome{Reason: record.Resignation, Winner: record.WinFor(side.Other())}
	if kind == LossOnTime {
		outcome.Reason = record.Timeout
		if !r.Record.CouldWin(side.Other()) {
			outcome = record.Outcome{Reason: record.TimeoutUnwinnable}
		}
	}
	r.Record = r.Record.WithOutcome(outcome)
}
