package main

import (
	"errors"
	"path/filepath"

	"rookery/core/cmd/internal/corpus"
	"rookery/core/cmd/internal/learn"
)

// Masters at a slow pace play far better than their rating would online. Those without one are taken for typical.
const masterBonus, typicalMaster = 250, 2550

// source is the moves of one file.
type source = learn.Shuffled[corpus.Choice]

// dataset is the games to learn from, and moves from others to measure on.
type dataset struct {
	people, bullet, masters source
	validation              []corpus.Choice
}

func readDataset(folder string, validation int) (*dataset, error) {
	people, peopleErr := corpus.ReadRated(filepath.Join(folder, "human", "train.pgn.zst"))
	bullet, bulletErr := corpus.ReadRated(filepath.Join(folder, "human", "bullet.pgn.zst"))
	masters, mastersErr := corpus.ReadRated(filepath.Join(folder, "masters.pgn.zst"))
	if err := errors.Join(peopleErr, bulletErr, mastersErr); err != nil {
		return nil, err
	}
	for _, game := range masters {
		for side, rating := range game.Ratings {
			if rating == 0 {
				rating = typicalMaster
			}
			game.Ratings[side] = rating + masterBonus
		}
	}
	training, held := corpus.Split(people)
	d := &dataset{
		people: source{Items: corpus.Choices(training, 0)}, bullet: source{Items: corpus.Choices(bullet, 0)},
		masters: source{Items: corpus.Choices(masters, 0)},
	}
	candidates := source{Items: corpus.Choices(held, corpus.OpeningPlies)}
	if min(len(d.people.Items), len(d.bullet.Items), len(d.masters.Items), len(candidates.Items)) == 0 {
		return nil, errors.New(folder + " has too few games")
	}
	for i := range min(validation, len(candidates.Items)) {
		d.validation = append(d.validation, candidates.At(i, 0))
	}
	return d, nil
}

// fill takes a step's moves: an eighth from bullet, a sixteenth from the masters, and the rest from slower games.
func (d *dataset) fill(batch []corpus.Choice, step int, seed uint64) {
	bullet, masters := len(batch)/8, len(batch)/16
	batch = batch[:0]
	for _, part := range []struct {
		*source
		count int
	}{{&d.bullet, bullet}, {&d.masters, masters}, {&d.people, cap(batch) - bullet - masters}} {
		for i := range part.count {
			batch = append(batch, part.At(step*part.count+i, seed))
		}
	}
}
