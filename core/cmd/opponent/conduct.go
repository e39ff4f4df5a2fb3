package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"rookery/core/board"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/internal/humanplay"
	"rookery/core/record"
)

// fitConduct prints the weights for thinking time, resigning and draws.
func fitConduct(ctx context.Context, c *config) error {
	games, err := c.readGames()
	if err != nil {
		return err
	}
	// Only games that say how they ended tell a resignation from a fallen flag.
	ended := slices.DeleteFunc(slices.Clone(games), func(g *corpus.RatedGame) bool { return g.Tags.Get("Termination") == "?" })
	var endings []corpus.Choice
	for _, game := range ended[:min(len(ended), c.count/8)] {
		endings = append(endings, turnsOf(game)...)
	}
	timed := c.sample(corpus.Choices(games, 2), func(choice corpus.Choice) bool {
		left, known := choice.Left()
		return known && left > 0 && choice.Game.Allowance.Base > 0 && secondsSpent(choice) >= 0
	})
	times, timesErr := c.observe(ctx, timed, func(t *humanplay.Turn, choice corpus.Choice) observation {
		left, _ := choice.Left()
		return observation{t.TimeTerms(left, choice.Game.Allowance.Increment), secondsSpent(choice)}
	})
	resignations, resignationsErr := c.observe(ctx, where(endings, humanplay.MayResign), func(t *humanplay.Turn, choice corpus.Choice) observation {
		return observation{t.ResignTerms(), endsHere(choice, record.WinFor(choice.Side().Other()))}
	})
	draws, drawsErr := c.observe(ctx, where(endings, humanplay.MayOfferDraw), func(t *humanplay.Turn, choice corpus.Choice) observation {
		return observation{t.DrawTerms(), endsHere(choice, record.Nobody)}
	})
	if err := errors.Join(timesErr, resignationsErr, drawsErr); err != nil {
		return err
	}
	weights, variance := regress(times, gamma), 0.0
	for _, o := range times {
		mean := math.Exp(o.terms.Dot(weights))
		// Clocks are in whole seconds, which adds a sixth to the variance of a difference.
		variance += ((o.value-mean)*(o.value-mean) - 1.0/6) / (mean * mean) / float64(len(times))
	}
	fmt.Fprintf(c.out, "time, from %d moves: %.3f, spread %.2f\n", len(times), weights, math.Sqrt(math.Log1p(variance)))
	fmt.Fprintf(c.out, "resigning, from %d turns: %.3f\n", len(resignations), regress(resignations, logistic))
	_, err = fmt.Fprintf(c.out, "draws, from %d turns: %.3f\n", len(draws), regress(draws, logistic))
	return err
}

func secondsSpent(choice corpus.Choice) float64 {
	left, _ := choice.Left()
	return (left + choice.Game.Allowance.Increment - choice.Game.Clocks[choice.Ply]).Seconds()
}

// turnsOf includes the turn on which the game was given up, which has no move.
func turnsOf(game *corpus.RatedGame) []corpus.Choice {
	turns := corpus.Choices([]*corpus.RatedGame{game}, 0)
	if game.Current().HasMoves() {
		turns = append(turns, corpus.Choice{Game: game, Ply: len(game.Moves)})
	}
	return turns
}

func where(choices []corpus.Choice, holds func(*board.Position) bool) []corpus.Choice {
	return slices.DeleteFunc(slices.Clone(choices), func(choice corpus.Choice) bool { return !holds(choice.Query().Game.Current()) })
}

// endsHere is 1 if the players chose to end the game so, and this was the side's last turn.
func endsHere(choice corpus.Choice, winner record.Winner) float64 {
	game := choice.Game
	if choice.Ply+1 < len(game.Moves) || game.Tags.Get("Termination") != "Normal" || game.Result.String() != (record.Outcome{Winner: winner, Reason: record.Agreement}).Result() {
		return 0
	}
	if game.Record().OutcomeByRules().Decided() {
		return 0
	}
	return 1
}

func (c *config) observe(ctx context.Context, choices []corpus.Choice, read func(*humanplay.Turn, corpus.Choice) observation) ([]observation, error) {
	all := make([]observation, len(choices))
	err := c.forEach(ctx, len(choices), func(w *worker, i int) error {
		all[i] = read(w.Predict(ctx, choices[i].Query(), humanplay.Style{Temperature: 1, Nodes: 1}, nil), choices[i])
		return nil
	})
	all = slices.DeleteFunc(all, func(o observation) bool { return o.terms == nil })
	if err == nil && len(all) == 0 {
		err = errors.New("too few games have clocks, resignations and draws")
	}
	return all, err
}
