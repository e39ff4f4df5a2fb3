package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"

	"rookery/core/cmd/internal/corpus"
	"rookery/core/cmd/internal/learn"
	"rookery/core/record"
	"rookery/core/train/puzzles"
)

// mine has the human-like opponents play each other, and appends the puzzles that they set to a file. It goes on from what that holds.
func mine(ctx context.Context, args []string, out io.Writer) error {
	var (
		flags   = flag.NewFlagSet("mine", flag.ContinueOnError)
		count   = flags.Int("count", 12_000, "stop when the file has so many puzzles")
		threads = flags.Int("threads", runtime.NumCPU(), "how many games to play at once")
		deep    = flags.Float64("deep", 0.4, "the share of the games that are searched for hard puzzles alone")
		pawns   = flags.Float64("pawns", 0.15, "the share that are turned into pawn endings, which hardly arise otherwise")
		seed    = flags.Uint64("seed", rand.Uint64(), "chooses the games")
	)
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return errors.New("name the .csv file to add to")
	}
	file, err := os.OpenFile(flags.Arg(0), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	found := &collection{file: file, size: *count, seen: map[puzzles.ID]bool{}, bands: map[record.Rating]int{}, motifs: map[puzzles.Theme]int{}}
	if err = corpus.ReadPuzzles(flags.Arg(0), found.count); err == nil {
		err = learn.OnEachThread(*threads, func(thread int) error {
			miner, random := puzzles.NewMiner(), rand.New(rand.NewPCG(*seed, uint64(thread)))
			for ctx.Err() == nil && !found.isFull() {
				miner.Deep = random.Float64() < *deep
				if err := found.add(play(ctx, miner, random, random.Float64() < *pawns, func(p *puzzles.Puzzle) bool { return found.wants(p, miner.Deep) })); err != nil {
					return err
				}
			}
			return nil
		})
	}
	fmt.Fprintln(out, len(found.seen), "puzzles")
	return errors.Join(err, file.Close())
}
