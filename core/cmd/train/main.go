// Train fits the network to the shards that datagen wrote. See docs/network.md.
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
	"rookery/core/cmd/internal/learn"
	"rookery/core/cmd/internal/sample"
)

type config struct {
	folder, checkpoint, network            string
	shards, steps, batch, threads, reports int
	rate, decay                            float64
	seed                                   uint64
}

// plan is what decides a run's result.
type plan struct {
	Groups, Steps, Batch int
	Rate, Decay          float64
	Seed                 uint64
}

func (c config) plan(training *dataset) plan {
	return plan{Groups: len(training.groups.Items), Steps: c.steps, Batch: c.batch, Rate: c.rate, Decay: c.decay, Seed: c.seed}
}

func main() {
	var c config
	flag.StringVar(&c.folder, "data", "", "the `folder` of shards")
	flag.StringVar(&c.network, "network", "", "the `file` to write the network to")
	flag.StringVar(&c.checkpoint, "checkpoint", "", "the `file` that a run is saved in at every report, and goes on from")
	flag.IntVar(&c.shards, "shards", 99999, "the most shards to use")
	flag.IntVar(&c.steps, "steps", 110000, "how many batches to learn from")
	flag.IntVar(&c.batch, "batch", 2048, "groups of positions in a batch")
	flag.IntVar(&c.threads, "threads", runtime.NumCPU(), "threads")
	flag.IntVar(&c.reports, "reports", 20, "how many times to measure the error and save")
	flag.Float64Var(&c.rate, "rate", 0.003, "the highest learning rate")
	flag.Float64Var(&c.decay, "decay", 0.02, "weight decay")
	flag.Uint64Var(&c.seed, "seed", 1, "seed of the first weights and the order of the data")
	flag.Parse()
	if err := run(c, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(c config, out io.Writer) error {
	if c.folder == "" || c.network == "" || c.checkpoint == "" || min(c.shards-1, c.steps, c.batch, c.threads, c.reports) < 1 {
		return errors.New("it needs -data, -network and -checkpoint, two shards or more, and counts above zero")
	}
	validation, err := readShards(c.folder, sample.Validation, sample.Validation)
	if err != nil {
		return err
	}
	training, err := readShards(c.folder, sample.Validation+1, sample.Shard(c.shards-1))
	if err != nil {
		return err
	}
	t := newTrainer(c.threads, c.seed)
	step, err := learn.Restore(c.checkpoint, c.plan(training), t.parameters())
	if err != nil {
		return err
	}
	t.update(learn.NoStep)
	fmt.Fprintf(out, "%d groups in %d shards, which %d steps go through %.1f times; %d are done\n",
		len(training.groups.Items), len(training.shards), c.steps, float64(c.steps*c.batch)/float64(len(training.groups.Items)), step)

	batch, held := make([][]byte, c.batch), make([][]byte, len(validation.groups.Items))
	validation.fill(held, 0, c.seed)
	for interval := (c.steps + c.reports - 1) / c.reports; step < c.steps; {
		var trained, validated loss
		began := time.Now()
		for end := min(step+interval, c.steps); step < end; step++ {
			training.fill(batch, step*c.batch, c.seed)
			if err := t.run(batch, true, &trained); err != nil {
				return err
			}
			t.update(learn.Schedule(step, c.steps, c.rate, c.decay))
		}
		speed := float64(trained.count) / time.Since(began).Seconds()
		if err := errors.Join(t.run(held, false, &validated), learn.Save(c.checkpoint, c.plan(training), step, t.parameters())); err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "step %d: error %v in training, %v in validation; %.0f positions a second\n",
			step, &trained, &validated, speed); err != nil {
			return err
		}
	}
	file, err := t.network.Encode()
	if err != nil {
		return err
	}
	return atomicfile.WriteFile(c.network, file, 0o644)
}
