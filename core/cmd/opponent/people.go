package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"rookery/core/cmd/internal/corpus"
	"rookery/core/cmd/internal/learn"
	"rookery/core/internal/humanplay"
	"rookery/core/record"
	"rookery/core/uci"
)

func (c *config) readGames() ([]*corpus.RatedGame, error) {
	if c.games == "" {
		return nil, errors.New("it needs -games")
	}
	games, err := corpus.ReadRated(c.games)
	if c.heldOut {
		_, games = corpus.Split(games)
	}
	return games, err
}

// bandOf returns the multiple of ratingStep that is nearest to a rating.
func bandOf(rating record.Rating) record.Rating {
	return ((rating + ratingStep/2) / ratingStep * ratingStep).Playable()
}

// sample picks at most count of the choices that are wanted. A larger count begins with the same ones.
func (c *config) sample(choices []corpus.Choice, wanted func(corpus.Choice) bool) []corpus.Choice {
	kept := slices.DeleteFunc(slices.Clone(choices), func(choice corpus.Choice) bool { return !wanted(choice) })
	rand.New(rand.NewPCG(c.seed, 0)).Shuffle(len(kept), func(a, b int) { kept[a], kept[b] = kept[b], kept[a] })
	return kept[:min(len(kept), c.count)]
}

// worker is what one thread measures with. It has an engine if one was named.
type worker struct {
	*humanplay.Predictor
	engine *uci.Client
}

// forEach shares the indexes below count among the threads.
func (c *config) forEach(ctx context.Context, count int, work func(w *worker, index int) error) error {
	var taken atomic.Int64
	return learn.OnEachThread(c.threads, func(int) (err error) {
		w := &worker{Predictor: humanplay.NewPredictor()}
		if c.engine != "" {
			w.engine, err = uci.Start(ctx, uci.Program{Path: c.engine, Options: c.options})
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, w.engine.Close()) }()
		}
		for index := int(taken.Add(1)) - 1; index < count && err == nil; index = int(taken.Add(1)) - 1 {
			err = work(w, index)
		}
		return err
	})
}
