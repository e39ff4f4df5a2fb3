package puzzles

import (
	"bytes"
	_ "embed" // For the puzzles.
	"sync"

	"github.com/klauspost/compress/zstd"

	"rookery/core/store"
)

// builtInFile is what core/cmd/puzzles packs.
//
//go:embed builtin.csv.zst
var builtInFile []byte

var (
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1)) // Only a wrong option is refused.
		return d
	})
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<18)) // Likewise.
		return e
	})
)

// builtIn has the puzzles that come with the program. They are not read until the first call.
var builtIn = sync.OnceValue(func() map[store.PuzzleBand][]Puzzle {
	bands := map[store.PuzzleBand][]Puzzle{}
	text, err := decoder().DecodeAll(builtInFile, nil)
	for puzzle, rowErr := range ReadCSV(bytes.NewReader(text), ',') {
		if err = rowErr; err != nil {
			break
		}
		bands[bandOf(puzzle.Rating)] = append(bands[bandOf(puzzle.Rating)], puzzle)
	}
	if err != nil {
		panic("puzzles: builtin.csv.zst does not fit this build: " + err.Error())
	}
	return bands
})

// BuiltIn counts the puzzles that come with the program.
func BuiltIn() (count int) {
	for _, band := range builtIn() {
		count += len(band)
	}
	return count
}
