package main

import (
	"context"
	"fmt"
	"math"
	"slices"

	"rookery/core/board"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/search"
)

// reportOpenings gives the total variation between the opponent's first moves and people's.
func reportOpenings(ctx context.Context, c *config) error {
	games, err := c.readGames()
	if err != nil {
		return err
	}
	start := board.Start(board.Standard)
	lines := []search.Game{{Start: start}}
	for _, san := range []string{"e4", "d4"} {
		move, err := start.ParseSAN(san)
		if err != nil {
			return err
		}
		lines = append(lines, search.Game{Start: start, Moves: []board.Move{move}})
	}
	fmt.Fprintln(c.out, "rating\tstart\t1.e4\t1.d4")
	var predictor engine.Predictor
	for _, rating := range c.ratings() {
		fmt.Fprint(c.out, rating)
		for _, line := range lines {
			counts, total := nextMoves(games, line, rating)
			fmt.Fprintf(c.out, "\t%.3f of %.0f", totalVariation(predictor.Predict(ctx, line, rating), counts, total), total)
		}
		fmt.Fprintln(c.out)
	}
	return nil
}

func nextMoves(games []*corpus.RatedGame, line search.Game, band record.Rating) (counts map[board.Move]float64, total float64) {
	counts = map[board.Move]float64{}
	for _, game := range games {
		choice := corpus.Choice{Game: game, Ply: len(line.Moves)}
		if len(game.Moves) > choice.Ply && game.Start == line.Start && slices.Equal(game.Moves[:choice.Ply], line.Moves) && bandOf(choice.Rating()) == band {
			counts[choice.Played()]++
			total++
		}
	}
	return counts, total
}

// totalVariation is half the sum of the differences, which is one minus what the two have in common.
func totalVariation(predicted []engine.Prediction, counts map[board.Move]float64, total float64) float64 {
	common := 0.0
	for _, p := range predicted {
		common += math.Min(p.Share, counts[p.Move]/total)
	}
	return 1 - common
}
