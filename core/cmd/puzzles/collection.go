package main

import (
	"bytes"
	"io"
	"slices"
	"sync"

	"rookery/core/record"
	"rookery/core/train/puzzles"
)

// collection is the puzzles found so far. Any goroutine may use it.
type collection struct {
	mu     sync.Mutex
	file   io.Writer
	size   int
	seen   map[puzzles.ID]bool
	bands  map[record.Rating]int
	motifs map[puzzles.Theme]int
}

// The puzzles are spread over bands of ratings, from lowest to highest.
const lowest, highest, bandWidth record.Rating = 500, 2400, 100

func (c *collection) count(p puzzles.Puzzle) {
	c.seen[p.ID] = true
	c.bands[max(p.Rating, lowest)/bandWidth]++
	for _, theme := range p.Themes {
		c.motifs[theme]++
	}
}

func (c *collection) isFull() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.seen) >= c.size
}

// wants keeps the commonest ratings, mates in one and plain captures from crowding out the rest. A rare motif is always wanted.
func (c *collection) wants(p *puzzles.Puzzle, onlyHard bool) bool {
	const hard, bandShare, rareShare, oneMoveShare = 1500, 16, 50, 10
	c.mu.Lock()
	defer c.mu.Unlock()
	isRare := func(motif puzzles.Theme) bool { return p.Has(motif) && c.motifs[motif] < c.size/rareShare }
	isCommon := func(motif puzzles.Theme) bool { return p.Has(motif) && c.motifs[motif] > c.size/oneMoveShare }
	switch {
	case c.seen[p.ID] || p.Rating > highest+bandWidth:
		return false
	case isCommon("pawnEndgame"):
		return false
	case slices.ContainsFunc(puzzles.Motifs(), isRare):
		return true
	case len(p.Solution) == 1 && (isCommon("mateIn1") || isCommon("hangingPiece") || !p.Has("mateIn1") && !p.Has("hangingPiece")):
		return false
	default:
		return c.bands[max(p.Rating, lowest)/bandWidth] <= c.size/bandShare && (p.Rating >= hard || !onlyHard)
	}
}

func (c *collection) add(found []puzzles.Puzzle) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, p := range found {
		if c.seen[p.ID] {
			continue
		}
		var text bytes.Buffer
		if err := puzzles.WriteCSV(&text, []puzzles.Puzzle{p}); err != nil {
			return err
		}
		_, row, _ := bytes.Cut(text.Bytes(), []byte("\n"))
		if _, err := c.file.Write(row); err != nil {
			return err
		}
		c.count(p)
	}
	return nil
}
