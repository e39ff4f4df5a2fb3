package learn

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

// checkpoint is all that a run needs to go on. Its plan is what decides the run's result,
// so it is of no use to a run with another.
type checkpoint[Plan comparable] struct {
	Plan   Plan
	Step   int
	Floats [][]float32
}

func floats(parameters []*Parameter) (all [][]float32) {
	for _, p := range parameters {
		all = append(all, p.Values, p.means, p.squares)
	}
	return all
}

// Save writes a checkpoint.
func Save[Plan comparable](path string, p Plan, step int, parameters []*Parameter) error {
	return atomicfile.Replace(path, func(temp string) error {
		file, err := os.Create(temp)
		if err != nil {
			return err
		}
		return errors.Join(gob.NewEncoder(file).Encode(checkpoint[Plan]{p, step, floats(parameters)}), file.Close())
	})
}

// Restore returns how many steps are done, which is none if there is no checkpoint.
func Restore[Plan comparable](path string, p Plan, parameters []*Parameter) (step int, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	var saved checkpoint[Plan]
	if err := gob.NewDecoder(bufio.NewReader(file)).Decode(&saved); err != nil {
		return 0, fmt.Errorf("%s is not a checkpoint: %w", path, err)
	}
	if saved.Plan != p {
		return 0, fmt.Errorf("%s is from a run with %+v, and this one has %+v; delete it to start anew", path, saved.Plan, p)
	}
	own := floats(parameters)
	if !slices.EqualFunc(own, saved.Floats, func(a, b []float32) bool { return len(a) == len(b) }) {
		return 0, fmt.Errorf("%s is the checkpoint of a network of another size", path)
	}
	for i := range own {
		copy(own[i], saved.Floats[i])
	}
	return saved.Step, nil
}
