package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"

	"rookery/core/cmd/internal/corpus"
	"rookery/core/cmd/internal/learn"
	"rookery/core/internal/difficulty"
	"rookery/core/train/puzzles"
)

// example is a puzzle that people have rated.
type example struct {
	features difficulty.Features
	rating   float64
}

// fit trains the model on one half of Lichess's puzzles, and measures it on the other.
func fit(ctx context.Context, args []string, out io.Writer) error {
	var (
		flags  = flag.NewFlagSet("fit", flag.ContinueOnError)
		path   = flags.String("model", "", "the `file` to write the model to; without it, the embedded one is measured")
		train  = flags.Int("train", 25_000, "how many puzzles to fit on")
		test   = flags.Int("test", 5_000, "how many to measure on")
		epochs = flags.Int("epochs", 20, "how often to go through them")
	)
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return errors.New("name one file of Lichess's puzzles")
	}
	// Lichess's names are random, so the first puzzles of a file that is sorted by name are a fair sample.
	var training, held []puzzles.Puzzle
	if err := corpus.ReadPuzzles(flags.Arg(0), func(p puzzles.Puzzle) {
		if isHeld := corpus.IsHeldOut(&p); isHeld && len(held) < *test {
			held = append(held, p)
		} else if !isHeld && *path != "" && len(training) < *train {
			training = append(training, p)
		}
	}); err != nil {
		return err
	}
	model := difficulty.Embedded
	if *path != "" {
		examples, err := examplesOf(ctx, training)
		if err != nil {
			return err
		}
		fitted := regress(examples, *epochs)
		model = func() *difficulty.Model { return fitted }
		file, err := fitted.Encode()
		if err = errors.Join(err, os.WriteFile(*path, file, 0o644)); err != nil {
			return err
		}
		report(out, "fitted on", fitted, examples)
	}
	examples, err := examplesOf(ctx, held)
	if err == nil {
		report(out, "held out", model(), examples)
	}
	return err
}

func examplesOf(ctx context.Context, rated []puzzles.Puzzle) ([]example, error) {
	examples, threads := make([]example, len(rated)), runtime.NumCPU()
	return examples, learn.OnEachThread(threads, func(thread int) error {
		rater := difficulty.NewRater()
		for i := thread; i < len(rated) && ctx.Err() == nil; i += threads {
			examples[i] = example{rater.Features(rated[i].Setup(), rated[i].Solution), float64(rated[i].Rating)}
		}
		return ctx.Err()
	})
}

func report(out io.Writer, name string, model *difficulty.Model, examples []example) {
	var x, y, xx, yy, xy float64
	count := float64(len(examples))
	for i := range examples {
		predicted, actual := float64(model.Predict(&examples[i].features)), examples[i].rating
		x, y, xx, yy, xy = x+predicted/count, y+actual/count, xx+predicted*predicted/count, yy+actual*actual/count, xy+predicted*actual/count
	}
	fmt.Fprintf(out, "%s: %d puzzles, correlation %.3f, root mean square error %.0f\n",
		name, len(examples), (xy-x*y)/math.Sqrt((xx-x*x)*(yy-y*y)), math.Sqrt(xx+yy-2*xy))
}
