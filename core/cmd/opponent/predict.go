package main

import (
	"context"
	"fmt"
	"math"

	"rookery/core/board"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/internal/humanplay"
	"rookery/core/record"
	"rookery/core/search"
)

// share counts successes.
type share struct{ hits, count float64 }

func (s *share) add(hit bool) {
	s.count++
	if hit {
		s.hits++
	}
}

// String gives the percentage, with its 95% margin.
func (s share) String() string {
	p := s.hits / s.count
	return fmt.Sprintf("%.1f%% ± %.1f of %.0f", 100*p, 196*math.Sqrt(p*(1-p)/s.count), s.count)
}

// reportPredictions counts how often the likeliest move is the one that was played.
func reportPredictions(ctx context.Context, c *config) error {
	games, err := c.readGames()
	if err != nil {
		return err
	}
	choices := c.sample(corpus.Choices(games, corpus.OpeningPlies), func(choice corpus.Choice) bool {
		band := bandOf(choice.Rating())
		return band >= c.from && band <= c.to
	})
	predicted := make([]board.Move, len(choices))
	err = c.forEach(ctx, len(choices), func(w *worker, i int) error {
		// As over UCI without a clock, nothing is known but the moves and the rating.
		query := choices[i].Query()
		query.Hurried, query.Rating = false, query.Rating.Playable()
		if w.engine != nil {
			report, err := w.engine.Search(ctx, query.Game, search.Limits{Depth: search.Depth(c.depth)}, nil)
			predicted[i] = report.Move
			return err
		}
		style := humanplay.StyleOf(query.Rating)
		if c.withoutSearch {
			style = humanplay.Style{Temperature: 0.01}
		}
		predicted[i] = w.Predict(ctx, query, style, nil).Options[0].Move
		return nil
	})
	if err != nil {
		return err
	}
	var all share
	bands := map[record.Rating]share{}
	for i, choice := range choices {
		band := bands[bandOf(choice.Rating())]
		band.add(predicted[i] == choice.Played())
		all.add(predicted[i] == choice.Played())
		bands[bandOf(choice.Rating())] = band
	}
	for _, rating := range c.ratings() {
		if band, found := bands[rating]; found {
			fmt.Fprintf(c.out, "%v\t%v\n", rating, band)
		}
	}
	_, err = fmt.Fprintf(c.out, "all\t%v\n", all)
	return err
}
