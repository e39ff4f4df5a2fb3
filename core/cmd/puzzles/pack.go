package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"

	"github.com/klauspost/compress/zstd"

	"rookery/core/cmd/internal/corpus"
	"rookery/core/cmd/internal/learn"
	"rookery/core/record"
	"rookery/core/train/puzzles"
)

// pack rates and tags mined puzzles anew, and writes the file that the program embeds.
func pack(ctx context.Context, args []string, out io.Writer) error {
	var (
		flags   = flag.NewFlagSet("pack", flag.ContinueOnError)
		public  = flags.String("except", "", "a `file` of Lichess's puzzles, whose positions are left out")
		confirm = flags.Int("confirm", 0, "search the puzzles from this `rating` up again, for longer, and drop those that fail")
	)
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 2 {
		return errors.New("name the mined file, and then the .csv.zst file to write")
	}
	// Well-known traps turn up in anyone's games.
	seen := map[string]bool{}
	if *public != "" {
		if err := corpus.ReadPuzzles(*public, func(p puzzles.Puzzle) { seen[p.Setup().Current().EPD()], seen[p.Start.EPD()] = true, true }); err != nil {
			return err
		}
	}
	var kept []puzzles.Puzzle
	var describer puzzles.Describer
	err := corpus.ReadPuzzles(flags.Arg(0), func(p puzzles.Puzzle) {
		position := p.Setup().Current().EPD()
		if describer.Describe(&p); !seen[position] && !seen[p.Start.EPD()] && p.Rating <= highest+bandWidth {
			p.Rating = min(max(p.Rating, lowest), highest)
			kept, seen[position] = append(kept, p), true
		}
	})
	if *confirm > 0 && err == nil {
		kept, err = confirmed(ctx, kept, record.Rating(*confirm))
	}
	slices.SortFunc(kept, func(a, b puzzles.Puzzle) int { return cmp.Or(cmp.Compare(a.Rating, b.Rating), cmp.Compare(a.ID, b.ID)) })
	var text bytes.Buffer
	packer, packErr := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	if err = errors.Join(err, packErr, ctx.Err(), puzzles.WriteCSV(&text, kept)); err != nil {
		return err
	}
	summarise(out, kept)
	return os.WriteFile(flags.Arg(1), packer.EncodeAll(text.Bytes(), nil), 0o644)
}

func confirmed(ctx context.Context, all []puzzles.Puzzle, from record.Rating) ([]puzzles.Puzzle, error) {
	threads := runtime.NumCPU()
	err := learn.OnEachThread(threads, func(thread int) error {
		miner := puzzles.NewMiner()
		for i := thread; i < len(all) && ctx.Err() == nil; i += threads {
			if all[i].Rating >= from && !miner.Confirm(ctx, &all[i]) {
				all[i].Solution = nil
			}
		}
		return ctx.Err()
	})
	return slices.DeleteFunc(all, func(p puzzles.Puzzle) bool { return p.Solution == nil }), err
}

func summarise(out io.Writer, all []puzzles.Puzzle) {
	count := func(counts func(*puzzles.Puzzle) bool) (sum int) {
		for i := range all {
			if counts(&all[i]) {
				sum++
			}
		}
		return sum
	}
	fmt.Fprintln(out, len(all), "puzzles")
	for band := lowest; band <= highest; band += bandWidth {
		fmt.Fprintf(out, "%-18d %6d\n", band, count(func(p *puzzles.Puzzle) bool { return p.Rating/bandWidth == band/bandWidth }))
	}
	for _, motif := range puzzles.Motifs() {
		fmt.Fprintf(out, "%-18s %6d\n", motif, count(func(p *puzzles.Puzzle) bool { return p.Has(motif) }))
	}
}
