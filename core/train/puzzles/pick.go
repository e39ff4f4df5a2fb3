package puzzles

import (
	"iter"
	"math/rand/v2"
	"slices"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
)

// MaxRating is the highest that a puzzle can have.
const MaxRating record.Rating = 4000

// Query says which puzzles to pick.
type Query struct {
	// Rating is the one to come nearest to. Zero stands for any.
	Rating record.Rating
	Theme  Theme
	// Source, unless empty, is the one source of added puzzles to pick from.
	Source string
	// WithMistake leaves out the puzzles that do not begin with the opponent's move.
	WithMistake bool
	// Wanted, unless nil, is asked about each puzzle.
	Wanted func(Identity) bool
}

// Pick returns up to so many different puzzles at random, from the nearest band of ratings that has any and then from the next.
func Pick(from *library.Library, query Query, count int, random *rand.Rand) ([]Puzzle, error) {
	p := picker{Query: query, random: random}
	hasLibrary := false
	err := from.ReadPuzzles(func(added library.PuzzleReader) error {
		hasLibrary = true
		return p.run(added, count)
	})
	if !hasLibrary && err == nil {
		err = p.run(nil, count)
	}
	return p.picked, err
}

type picker struct {
	Query
	count  int
	random *rand.Rand
	picked []Puzzle
	taken  map[Identity]bool
}

func (p *picker) run(added library.PuzzleReader, count int) error {
	const usualLowest, usualRange, rounds = 500, 1950, 400
	p.picked, p.taken, p.count = nil, map[Identity]bool{}, 0
	if p.Rating != 0 {
		p.count = count
		return p.around(added, p.Rating)
	}
	for p.count < count && len(p.picked) == p.count {
		p.count = min(count, p.count+1+count/rounds)
		if err := p.around(added, usualLowest+record.Rating(p.random.IntN(usualRange))); err != nil {
			return err
		}
	}
	return nil
}

// around goes on until it has p.count puzzles.
func (p *picker) around(added library.PuzzleReader, rating record.Rating) (err error) {
	ofSource := map[store.PuzzleDigest]bool{}
	if added != nil && p.Source != "" {
		digests, err := added.PuzzlesFrom(p.Source)
		if err != nil {
			return err
		}
		for _, digest := range digests {
			ofSource[digest] = true
		}
	}
	for band := range bandsAround(rating) {
		var blocks []store.PuzzleDigest
		if added != nil {
			if blocks, err = added.PuzzlesIn(band, themeBits[p.Theme]); err != nil {
				return err
			}
		}
		if p.Source != "" {
			blocks = slices.DeleteFunc(blocks, func(digest store.PuzzleDigest) bool { return !ofSource[digest] })
		}
		// The built-in puzzles of a band count as one more block.
		for _, at := range p.random.Perm(len(blocks) + 1) {
			if len(p.picked) >= p.count {
				return nil
			}
			if at == len(blocks) {
				p.takeBuiltIn(band)
			} else if err := p.takeAdded(added, blocks[at]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *picker) suits(puzzle *Puzzle) bool { return len(p.picked) < p.count && puzzle.Has(p.Theme) }

func (p *picker) wants(puzzle Identity) bool {
	return !p.taken[puzzle] && (p.Wanted == nil || p.Wanted(puzzle))
}

func (p *picker) take(puzzle Puzzle) {
	p.picked, p.taken[puzzle.identity()] = append(p.picked, puzzle), true
}

func (p *picker) takeBuiltIn(band store.PuzzleBand) {
	if p.Source != "" {
		return
	}
	all := builtIn()[band]
	for _, at := range p.random.Perm(len(all)) {
		if p.suits(&all[at]) && p.wants(all[at].identity()) {
			p.take(all[at])
		}
	}
}

func (p *picker) takeAdded(added library.PuzzleReader, digest store.PuzzleDigest) error {
	rows, err := readBlock(added, digest)
	for _, at := range p.random.Perm(len(rows)) {
		if summary, identity := rows[at].summary(); p.suits(&summary) && p.wants(identity) {
			puzzle, err := rows[at].puzzle()
			if err != nil {
				return err
			}
			if !p.WithMistake || puzzle.Mistake != board.NoMove {
				p.take(puzzle)
			}
		}
	}
	return err
}

// bandsAround yields every band, the nearest to a rating first.
func bandsAround(rating record.Rating) iter.Seq[store.PuzzleBand] {
	bands := make([]store.PuzzleBand, bandOf(MaxRating)+1)
	for i := range bands {
		bands[i] = store.PuzzleBand(i)
	}
	distance := func(band store.PuzzleBand) int {
		gap := int(record.Rating(band)*bandWidth + bandWidth/2 - rating)
		return max(gap, -gap)
	}
	slices.SortStableFunc(bands, func(a, b store.PuzzleBand) int { return distance(a) - distance(b) })
	return slices.Values(bands)
}
