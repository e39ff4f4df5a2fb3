package board_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"rookery/core/board"
)

const mostPublishedNodes = 10_000_000

type publishedCount struct {
	depth int
	nodes uint64
}

type publishedPosition struct {
	fen    string
	counts []publishedCount
}

func TestPublishedPerftCounts(t *testing.T) {
	root := os.Getenv("ROOKERY_CORPUS")
	if root == "" {
		t.Skip("set ROOKERY_CORPUS to a folder that holds perft/")
	}
	corpus := os.DirFS(filepath.Join(root, "perft"))
	files, err := fs.Glob(corpus, "*")
	if err != nil || len(files) == 0 {
		t.Fatalf("no files in %s/perft: %v", root, err)
	}
	for _, name := range files {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := fs.ReadFile(corpus, name)
			if err != nil {
				t.Fatal(err)
			}
			positions, matched := readPublished(t, string(text)), 0
			for _, published := range positions {
				matched += matchCounts(t, published)
			}
			if matched == 0 {
				t.Error("no count was matched")
			}
			t.Logf("%d positions, %d counts matched", len(positions), matched)
		})
	}
}

func matchCounts(t *testing.T, published publishedPosition) (matched int) {
	t.Helper()
	// The files don't name their rules. Chess960 is needed only where Standard
	// would drop a castling right.
	p := position(t, board.Standard, published.fen)
	if shuffled := position(t, board.Chess960, published.fen); shuffled.Hash() != p.Hash() {
		p = shuffled
	}
	for _, count := range published.counts {
		if count.nodes > mostPublishedNodes {
			continue
		}
		if got := p.Perft(count.depth); got != count.nodes {
			t.Errorf("%q: Perft(%d) = %d, want %d", published.fen, count.depth, got, count.nodes)
			continue
		}
		matched++
	}
	return matched
}

// readPublished takes both layouts: "FEN ;D1 20 ;D2 400" on one line, and
// "epd FEN" followed by lines of "perft 1 20".
func readPublished(t *testing.T, text string) []publishedPosition {
	t.Helper()
	var positions []publishedPosition
	for line := range strings.Lines(text) {
		line = strings.Trim(line, " \r\n\x00") // one published file ends its lines with a NUL
		switch word, rest, _ := strings.Cut(line, " "); {
		case line == "", line[0] == '#', word == "id":
		case word == "epd":
			positions = append(positions, publishedPosition{fen: rest})
		case word == "perft" && len(positions) > 0:
			last := &positions[len(positions)-1]
			last.counts = append(last.counts, readCount(t, rest))
		default:
			fields := strings.Split(line, ";")
			published := publishedPosition{fen: fields[0]}
			for _, field := range fields[1:] {
				published.counts = append(published.counts, readCount(t, field))
			}
			positions = append(positions, published)
		}
	}
	return positions
}

func readCount(t *testing.T, text string) publishedCount {
	t.Helper()
	depthText, nodesText, _ := strings.Cut(strings.TrimSpace(text), " ")
	depth, depthErr := strconv.Atoi(strings.TrimPrefix(depthText, "D"))
	nodes, nodesErr := strconv.ParseUint(nodesText, 10, 64)
	if depthErr != nil || nodesErr != nil {
		t.Fatalf("%q is not a depth and a count", text)
	}
	return publishedCount{depth: depth, nodes: nodes}
}
