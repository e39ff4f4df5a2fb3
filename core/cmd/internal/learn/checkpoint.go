package main

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"rookery/core/atomicfile"
)

// plan is what decides a run's result, so a checkpoint is of no use to a run with another.
type plan struct {
	Groups, Steps, Batch int
	Rate, Decay          float64
	Seed                 uint64
}

// checkpoint is all that a run needs to go on.
type checkpoint struct {
	Plan   plan
	Step   int
	Floats [][]float32
}

func (m *model) floats() (all [][]float32) {
	for _, p := range m.parameters() {
		all = append(all, p.values, p.means, p.squares)
	}
	return all
}

func (m *model) save(path string, p plan, step int) error {
	return atomicfile.Replace(path, func(temp string) error {
		file, err := os.Create(temp)
		if err != nil {
			return err
		}
		return errors.Join(gob.NewEncoder(file).Encode(checkpoint{p, step, m.floats()}), file.Close())
	})
}

// restore returns how many steps are done, which is none if there is no checkpoint.
func (m *model) restore(path string, p plan) (step int, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	var saved checkpoint
	if err := gob.NewDecoder(bufio.NewReader(file)).Decode(&saved); err != nil {
		return 0, fmt.Errorf("%s is not a checkpoint: %w", path, err)
	}
	if saved.Plan != p {
		return 0, fmt.Errorf("%s is from a run with %+v, and this one has %+v; delete it to start anew", path, saved.Plan, p)
	}
	own := m.floats()
	if !slices.EqualFunc(own, saved.Floats, func(a, b []float32) bool { return len(a) == len(b) }) {
		return 0, fmt.Errorf("%s is the checkpoint of a network of another size", path)
	}
	for i := range own {
		copy(own[i], saved.Floats[i])
	}
	return saved.Step, nil
}
