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

// referee runs one game.
type referee struct {
	Game
	config *Config
	seats  [2]*seat // by colour
	left   clock.Times
	judge  adjudicator
}

func play(ctx context.Context, config *Config, seats [2]*seat, round Round) (Game, error) {
	opening := config.Openings[round.pair()%len(config.Openings)]
	r := referee{Game: Game{Round: round, Record: record.New(opening.Start)}, config: config}
	for _, side := range []board.Color{board.White, board.Black} {
		r.seats[side] = seats[round.Playing(side)]
		r.left[side] = r.seats[side].Clock.Base
	}
	for _, move := range opening.Moves {
		var err error
		r.Record, err = r.Record.Play(move.Request())
		if err != nil {
			return Game{}, fmt.Errorf("opening %d: %w", round.pair()+1, err)
		}
	}
	for r.decide(); !r.Record.Outcome().Decided(); r.decide() {
		if err := r.move(ctx); err != nil {
			return Game{}, err
		}
	}
	return r.Game, nil
}

func (r *referee) decide() {
	if r.Forfeit != nil {
		return
	}
	outcome := r.Record.Verdict()
	if !outcome.Decided() {
		// Under King capture these only offer a draw, and the game might never end.
		outcome.Reason = r.Record.DrawGround()
	}
	if !outcome.Decided() && r.config.Adjudicate {
		outcome = r.judge.verdict()
		r.Adjudicated = outcome.Decided()
	}
	r.Record = r.Record.WithOutcome(outcome)
}

// move fails only if the match has been called off.
func (r *referee) move(ctx context.Context) error {
	position := r.Record.Current()
	side := position.Turn()
	report, spent, err := r.think(ctx, side)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	allowance := r.seats[side].Clock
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
		r.account(position, report, spent)
		r.Record, err = r.Record.Play(report.Move.Request())
		return err
	}
	return nil
}

func (r *referee) think(ctx context.Context, side board.Color) (search.Report, time.Duration, error) {
	s, game := r.seats[side], search.GameOf(r.Record)
	limits, began := s.Limits, time.Now()
	if s.Clock.Base > 0 {
		other := side.Other()
		if r.seats[other].Clock.Base == 0 {
			other = side // or it would take its opponent to be out of time
		}
		limits.Left[side], limits.Left[side.Other()] = r.left[side], r.left[other]
		limits.Increment[side], limits.Increment[side.Other()] = s.Clock.Increment, r.seats[other].Clock.Increment
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.left[side]+r.config.Margin)
		defer cancel()
	}
	report, err := s.engine.Search(ctx, game, limits, nil)
	return report, time.Since(began), err
}

func (r *referee) account(position *board.Position, report search.Report, spent time.Duration) {
	effort := Effort{Moves: 1, Nodes: report.Nodes, Time: spent}
	if len(report.Lines) > 0 {
		effort.Depth = report.Lines[0].Depth
	}
	who := r.Round.Playing(position.Turn())
	r.Effort[who] = r.Effort[who].plus(effort)
	r.judge.note(position.FullMove(), report.Lines)
}

func (r *referee) forfeit(side board.Color, fault Fault, cause error) {
	r.Forfeit = &Forfeit{By: r.Round.Playing(side), Fault: fault, Cause: cause}
	r.seats[side].vacate()
	outcome := record.Outcome{Reason: record.Resignation, Winner: record.WinFor(side.Other())}
	if fault == LossOnTime {
		outcome.Reason = record.Timeout
		if !r.Record.CouldWin(side.Other()) {
			outcome = record.Outcome{Reason: record.TimeoutUnwinnable}
		}
	}
	r.Record = r.Record.WithOutcome(outcome)
}
