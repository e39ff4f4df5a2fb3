// Trainmoves fits the move model to people's games. See docs/opponent.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"time"

	"rookery/core/atomicfile"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/cmd/internal/learn"
	"rookery/core/internal/movemodel"
)

// plan is what decides a run's result.
type plan struct {
	Steps, Batch           int
	Rate, DenseRate, Decay float64
	Seed                   uint64
}

type config struct {
	plan
	folder, checkpoint, model    string
	threads, reports, validation int
}

func main() {
	var c config
	flag.StringVar(&c.folder, "corpus", os.Getenv("ROOKERY_CORPUS"), "the `folder` with human/ and masters.pgn.zst")
	flag.StringVar(&c.model, "model", "", "the `file` to write the model to")
	flag.StringVar(&c.checkpoint, "checkpoint", "", "the `file` that a run is saved in at every report, and goes on from")
	flag.IntVar(&c.Steps, "steps", 7500, "how many batches to learn from")
	flag.IntVar(&c.Batch, "batch", 2048, "moves in a batch")
	flag.IntVar(&c.threads, "threads", runtime.NumCPU(), "threads")
	flag.IntVar(&c.reports, "reports", 10, "how many times to measure and save")
	flag.IntVar(&c.validation, "validation", 40000, "how many held-out moves to measure on")
	flag.Float64Var(&c.Rate, "rate", 0.006, "the highest learning rate of the first layers")
	flag.Float64Var(&c.DenseRate, "dense-rate", 0.002, "the highest learning rate of the others")
	flag.Float64Var(&c.Decay, "decay", 0.05, "weight decay")
	flag.Uint64Var(&c.Seed, "seed", 1, "seed of the first weights and the order of the data")
	flag.Parse()
	if err := run(c, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "trainmoves:", err)
		os.Exit(1)
	}
}

func run(c config, out io.Writer) error {
	if c.folder == "" || c.model == "" || c.checkpoint == "" || min(c.Steps, c.Batch, c.threads, c.reports, c.validation) < 1 {
		return errors.New("it needs -corpus, -model and -checkpoint, and counts above zero")
	}
	data, err := readDataset(c.folder, c.validation)
	if err != nil {
		return err
	}
	t := newTrainer(c.threads, c.Seed)
	step, err := learn.Restore(c.checkpoint, c.plan, t.parameters())
	if err != nil {
		return err
	}
	t.export()
	fmt.Fprintf(out, "%d moves at blitz or slower, %d at bullet, %d by masters; %d steps are done\n",
		len(data.people.Items), len(data.bullet.Items), len(data.masters.Items), step)

	batch := make([]corpus.Choice, c.Batch)
	for interval := (c.Steps + c.reports - 1) / c.reports; step < c.Steps; {
		var trained tally
		began := time.Now()
		for end := min(step+interval, c.Steps); step < end; step++ {
			data.fill(batch, step, c.Seed)
			trained.add(t.run(batch, step))
			t.update(learn.Schedule(step, c.Steps, c.Rate, c.Decay), learn.Schedule(step, c.Steps, c.DenseRate, c.Decay))
		}
		speed := trained.count / time.Since(began).Seconds()
		if err := errors.Join(learn.Save(c.checkpoint, c.plan, step, t.parameters()), writeModel(c.model, t.network)); err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "step %d: loss %.4f in training; held out, %v; %.0f moves a second\n",
			step, trained.loss/trained.count, t.run(data.validation, notLearning), speed); err != nil {
			return err
		}
	}
	return nil
}

func writeModel(path string, network *movemodel.Network) error {
	file, err := network.Encode()
	if err != nil {
		return err
	}
	return atomicfile.WriteFile(path, file, 0o644)
}
