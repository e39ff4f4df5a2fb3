package main

import (
	"errors"
	"math/rand/v2"
	"path/filepath"

	"rookery/core/cmd/internal/corpus"
)

// Masters at a slow pace play far better than their rating would online. Those without one are taken for typical.
const masterBonus, typicalMaster = 250, 2550

// source is the moves of one file, in an endless run of shuffles.
type source struct {
	choices []corpus.Choice
	order   []int32
	epoch   int
}

// at depends on nothing but its arguments, so a resumed run gets the same moves.
func (s *source) at(index int, seed uint64) corpus.Choice {
	if epoch := index / len(s.choices); s.order == nil || epoch != s.epoch {
		s.order, s.epoch = make([]int32, len(s.choices)), epoch
		for i := range s.order {
			s.order[i] = int32(i)
		}
		rand.New(rand.NewPCG(seed, uint64(1+epoch))).Shuffle(len(s.order), func(a, b int) { s.order[a], s.order[b] = s.order[b], s.order[a] })
	}
	return s.choices[s.order[index%len(s.order)]]
}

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
		people: source{choices: corpus.Choices(training, 0)}, bullet: source{choices: corpus.Choices(bullet, 0)},
		masters: source{choices: corpus.Choices(masters, 0)},
	}
	candidates := source{choices: corpus.Choices(held, corpus.OpeningPlies)}
	if min(len(d.people.choices), len(d.bullet.choices), len(d.masters.choices), len(candidates.choices)) == 0 {
		return nil, errors.New(folder + " has too few games")
	}
	for i := range min(validation, len(candidates.choices)) {
		d.validation = append(d.validation, candidates.at(i, 0))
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
			batch = append(batch, part.at(step*part.count+i, seed))
		}
	}
}
