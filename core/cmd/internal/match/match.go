// Package match plays two engines against each other and measures the difference.
package match

import (
	"context"
	"errors"
	"sync"
	"time"

	"rookery/core/search"
)

// Config describes a match. Results are from the first player's view.
type Config struct {
	Players [2]Player
	// Openings are each played twice, with the colours swapped, and used again if they run out.
	Openings []search.Game
	Games    int
	// Concurrency is how many games run at once; zero means one.
	Concurrency int
	// Adjudicate ends games that both engines take for won or drawn.
	Adjudicate bool
	// Margin is how far a player may overstep its clock without losing.
	Margin time.Duration
	// Seed is what the players' seeds are made from.
	Seed uint64
	// SPRT, if not nil, ends the match as soon as it is decided.
	SPRT *SPRT
	// Each, if not nil, is told of every finished game, one call at a time. An error ends the match.
	Each func(Game, Tally) error
}

// Run plays a match. If the context ends or a player cannot be started, it
// returns the games finished so far together with the error.
func Run(ctx context.Context, config Config) (Tally, error) {
	if len(config.Openings) == 0 {
		return Tally{}, errors.New("a match needs at least one opening")
	}
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	rounds := make(chan Round, config.Games)
	for round := range Round(config.Games) {
		rounds <- round
	}
	close(rounds)

	var (
		tally   Tally
		mu      sync.Mutex
		workers sync.WaitGroup
	)
	finish := func(game Game) error {
		mu.Lock()
		defer mu.Unlock()
		if ctx.Err() != nil {
			return nil
		}
		tally = tally.with(game)
		if config.SPRT != nil && config.SPRT.Verdict(tally) != Undecided {
			defer abort(errDecided)
		}
		if config.Each == nil {
			return nil
		}
		return config.Each(game, tally)
	}
	for range max(1, config.Concurrency) {
		workers.Go(func() {
			if err := playRounds(ctx, &config, rounds, finish); err != nil {
				abort(err)
			}
		})
	}
	workers.Wait()
	if err := context.Cause(ctx); !errors.Is(err, errDecided) {
		return tally, err
	}
	return tally, nil
}

var errDecided = errors.New("the test is decided")

func playRounds(ctx context.Context, config *Config, rounds <-chan Round, finish func(Game) error) error {
	slots := [2]*engineSlot{{Player: config.Players[First]}, {Player: config.Players[Second]}}
	defer slots[First].close()
	defer slots[Second].close()
	for round := range rounds {
		for who, s := range slots {
			if err := s.prepare(ctx, config.Seed<<32+uint64(round)<<1+uint64(who)); err != nil {
				return err
			}
		}
		game, err := play(ctx, config, slots, round)
		if err == nil {
			err = finish(game)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
