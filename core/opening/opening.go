// Package opening names openings by position, from Lichess's public-domain list.
package opening

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"

	eco "github.com/corentings/chess/v2/opening"

	"rookery/core/board"
	"rookery/core/record"
)

// Opening is a named position. The zero Opening is none.
type Opening struct {
	// Code is its place in the Encyclopaedia of Chess Openings, such as B90.
	Code, Name string
}

// String returns the code and the name.
func (o Opening) String() string { return strings.TrimSpace(o.Code + " " + o.Name) }

// maxPlies exceeds the longest named line, with room for slower transpositions.
const maxPlies = 40

type book struct {
	// lines has the shortest line for each name.
	lines      map[string]Line
	byPosition map[board.Hash]Opening
	// occupancies has the occupied squares of each named position, and maybe a bit for each of those.
	// They rule most positions out without a move being played, which speeds an import.
	occupancies map[board.Bitboard]bool
	maybe       [1 << (filterBits - 6)]uint64
}

// filterBits keeps the filter small enough for the processor's first cache.
const filterBits = 17

func filterIndex(occupied board.Bitboard) (word, bit uint64) {
	const goldenRatio = 0x9e3779b97f4a7c15
	index := uint64(occupied) * goldenRatio >> (64 - filterBits)
	return index / 64, 1 << (index % 64)
}

func (b *book) mayName(occupied board.Bitboard) bool {
	word, bit := filterIndex(occupied)
	return b.maybe[word]&bit != 0 && b.occupancies[occupied]
}

// loadBook takes a tenth of a second to fill, so it waits until it is needed.
var loadBook = sync.OnceValue(func() *book {
	listed := eco.NewBookECO().Possible(nil)
	// The list comes in any order. Of two names for one position, the shorter line's stays.
	slices.SortFunc(listed, func(a, b *eco.Opening) int {
		return cmp.Or(len(b.PGN())-len(a.PGN()), strings.Compare(a.PGN(), b.PGN()))
	})
	b := &book{lines: map[string]Line{}, byPosition: make(map[board.Hash]Opening, len(listed)), occupancies: map[board.Bitboard]bool{}}
	for _, entry := range listed {
		if position, legal := after(entry.PGN()); legal {
			b.byPosition[position.Hash()] = Opening{entry.Code(), entry.Title()}
			b.lines[entry.Title()] = Line{b.byPosition[position.Hash()], entry.PGN()}
			b.occupancies[position.Occupied()] = true
			word, bit := filterIndex(position.Occupied())
			b.maybe[word] |= bit
		}
	}
	return b
})

func after(moves string) (board.Position, bool) {
	position := board.Start(board.Standard)
	for text := range strings.FieldsSeq(moves) {
		move, err := position.ParseUCI(text)
		if err != nil {
			return position, false
		}
		position.PlayUnchecked(move)
	}
	return position, true
}

// Load reads the list, so that a caller can do that in the background.
func Load() { loadBook() }

// Of returns the name of the last named position along some moves, by whatever
// order they reached it. Only Standard games have names.
func Of(start *board.Position, moves iter.Seq[board.Move]) Opening {
	last, _ := lastNamed(start, moves)
	return last
}

// Length counts the moves up to the last named position along them.
func Length(start *board.Position, moves iter.Seq[board.Move]) record.Ply {
	_, length := lastNamed(start, moves)
	return length
}

func lastNamed(start *board.Position, moves iter.Seq[board.Move]) (Opening, record.Ply) {
	if start.Rules() != board.Standard {
		return Opening{}, 0
	}
	var line [maxPlies]board.Move
	occupied, plies := [maxPlies + 1]board.Bitboard{start.Occupied()}, 0
	for move := range moves {
		if plies == maxPlies {
			break
		}
		line[plies], occupied[plies+1] = move, move.OccupiedAfter(occupied[plies])
		plies++
	}
	b := loadBook()
	for ; plies >= 0; plies-- {
		if !b.mayName(occupied[plies]) {
			continue
		}
		position := *start
		for _, move := range line[:plies] {
			record.Advance(&position, move)
		}
		if found, isNamed := b.byPosition[position.Hash()]; isNamed {
			return found, record.Ply(plies)
		}
	}
	return Opening{}, 0
}
