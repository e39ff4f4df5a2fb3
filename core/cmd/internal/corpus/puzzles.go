package corpus

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/zstd"

	"rookery/core/train/puzzles"
)

// IsHeldOut reports whether a puzzle is in the half that is only for measuring.
func IsHeldOut(p *puzzles.Puzzle) bool { return crc32.ChecksumIEEE([]byte(p.ID))%2 == 0 }

// ReadPuzzles calls each for the puzzles of a .csv or .csv.zst file in Lichess's form.
func ReadPuzzles(path string, each func(puzzles.Puzzle)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It was only read.
	var text io.Reader = file
	if filepath.Ext(path) == ".zst" {
		unpacked, err := zstd.NewReader(file)
		if err != nil {
			return err
		}
		defer unpacked.Close()
		text = unpacked
	}
	for puzzle, err := range puzzles.ReadCSV(text, ',') {
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		each(puzzle)
	}
	return nil
}
