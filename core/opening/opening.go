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
	byPosition map[board.Hash]Opening
	// maybe rules most positions out by the end of their hash, which speeds an import.
	maybe [1 << 16]bool
}

// loadBook takes a tenth of a second to fill, so it waits until it is needed.
var loadBook = sync.OnceValue(func() *book {
	listed := eco.NewBookECO().Possible(nil)
	// The list comes in any order. Of two names for one position, the shorter line's stays.
	slices.SortFunc(listed, func(a, b *eco.Opening) int {
		return cmp.Or(len(b.PGN())-len(a.PGN()), strings.Compare(a.PGN(), b.PGN()))
	})
	b := &book{byPosition: make(map[board.Hash]Opening, len(listed))}
	for _, entry := range listed {
		if position, legal := after(entry.PGN()); legal {
			b.byPosition[position.Hash()] = Opening{entry.Code(), entry.Title()}
			b.maybe[uint16(position.Hash())] = true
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

func lastNamed(start *board.Position, moves iter.Seq[board.Move]) (last Opening, length record.Ply) {
	if start.Rules() != board.Standard {
		return Opening{}, 0
	}
	b, position, plies := loadBook(), *start, record.Ply(0)
	last = b.byPosition[position.Hash()]
	for move := range moves {
		plies++
		if plies > maxPlies {
			break
		}
		record.Advance(&position, move)
		if !b.maybe[uint16(position.Hash())] {
			continue
		}
		if found, isNamed := b.byPosition[position.Hash()]; isNamed {
			last, length = found, plies
		}
	}
	return last, length
}
