package main

import (
	"context"
	"fmt"
	"maps"
	"time"

	"rookery/core/board"
	"rookery/core/cmd/internal/match"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/core/uci"
)

// reportLadder plays each rating against the step below, or against an engine with that UCI_Elo.
// Games go from the start to their end, since a low rating cannot be trusted to win a won game.
func reportLadder(ctx context.Context, c *config) error {
	openings := []search.Game{{Start: board.Start(c.rules)}}
	if c.rules == board.Chess960 {
		openings = match.Arrangements(c.seed)
	}
	for _, rating := range c.ratings() {
		rival := playerAt(rating - ratingStep)
		switch {
		case c.engine != "":
			rival = c.limitedEngine(rating)
		case rating-ratingStep < record.MinRating:
			rival = match.Player{Name: "a newcomer", New: newNewcomer}
		}
		tally, err := match.Run(ctx, match.Config{
			Players: [2]match.Player{playerAt(rating), rival}, Openings: openings, Games: c.count, Concurrency: c.threads, Seed: c.seed + uint64(rating),
		})
		if err != nil {
			return err
		}
		fmt.Fprintf(c.out, "%v against %s: %s\n", rating, rival.Name, tally)
	}
	return nil
}

func playerAt(rating record.Rating) match.Player {
	return match.Player{Name: rating.String(), New: func(_ context.Context, seed uint64) (search.Engine, error) {
		return engine.NewPlayer(rating, engine.FullVariety, seed), nil
	}}
}

func (c *config) limitedEngine(rating record.Rating) match.Player {
	options := map[string]string{"UCI_LimitStrength": "true", "UCI_Elo": rating.String()}
	maps.Copy(options, c.options)
	return match.Player{
		Name: "UCI_Elo " + options["UCI_Elo"], Limits: search.Limits{MoveTime: 50 * time.Millisecond},
		New: func(ctx context.Context, _ uint64) (search.Engine, error) {
			return uci.Start(ctx, uci.Program{Path: c.engine, Options: options})
		},
	}
}
