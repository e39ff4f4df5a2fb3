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
	"slices"

	"github.com/klauspost/compress/zstd"

	"rookery/core/cmd/internal/corpus"
	"rookery/core/train/puzzles"
)

// pack rates and tags mined puzzles anew, and writes the file that the program embeds.
func pack(ctx context.Context, args []string, out io.Writer) error {
	var (
		flags  = flag.NewFlagSet("pack", flag.ContinueOnError)
		public = flags.String("except", "", "a `file` of Lichess's puzzles, whose positions are left out")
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
	slices.SortFunc(kept, func(a, b puzzles.Puzzle) int { return cmp.Or(cmp.Compare(a.Rating, b.Rating), cmp.Compare(a.ID, b.ID)) })
	var text bytes.Buffer
	packer, packErr := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	if err = errors.Join(err, packErr, ctx.Err(), puzzles.WriteCSV(&text, kept)); err != nil {
		return err
	}
	summarise(out, kept)
	return os.WriteFile(flags.Arg(1), packer.EncodeAll(text.Bytes(), nil), 0o644)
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
