// Package corpus reads the main lines of many games quickly, for matches and tuning.
package corpus

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/klauspost/compress/zstd"

	"rookery/core/search"
)

// longestLine allows for a whole annotated game on one line.
const longestLine = 1 << 24

// Game is a main line and how it ended.
type Game struct {
	search.Game
	// Result is 1-0, 0-1, 1/2-1/2 or *.
	Result string
}

// Read calls each for the games of a PGN file, which is compressed if its name
// ends in .zst. Damaged games are left out. An error from each ends the reading
// and is returned as it is.
func Read(path string, each func(Game) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if !strings.HasSuffix(path, ".zst") {
		return read(file, each)
	}
	unpacked, err := zstd.NewReader(file)
	if err != nil {
		return fmt.Errorf("unpacking games: %w", err)
	}
	defer unpacked.Close()
	return read(unpacked, each)
}

func read(in io.Reader, each func(Game) error) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(make([]byte, 1<<16), longestLine)
	p := parser{each: each}
	for lines.Scan() {
		if err := p.readLine(lines.Text()); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading games: %w", err)
	}
	return p.finish()
}
