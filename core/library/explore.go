package library

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"rookery/core/board"
	"rookery/core/library/internal/block"
	"rookery/core/record"
)

// ResultCounts counts games by record.Result.
type ResultCounts [4]int

// Games counts them all.
func (t ResultCounts) Games() int { return t[0] + t[1] + t[2] + t[3] }

// Continuation is a move that was played in a position, and how those games ended.
type Continuation struct {
	Move    board.Move
	Results ResultCounts
	// Last is the date of the latest of them.
	Last Date
}

// Exploration is what the library knows of a position.
type Exploration struct {
	// Moves are the most played first.
	Moves   []Continuation
	Results ResultCounts
	// Games lists every game whose main line reached the position. The first topGames are the highest rated.
	Games Listing
}

const topGames = 50

// Explore finds every game that reached a position, by any order of moves, among those
// that a query picks. The query's Text and Order play no part.
// Each game counts once, for the first time that it got there. If some
// games cannot be read, the error comes with what the others show.
func (l *Library) Explore(ctx context.Context, position *board.Position, scope Query) (Exploration, error) {
	blocks, err := l.blocks(true)
	picker, unreadable := l.selectorFor(&scope, blocks)
	hits := scan(ctx, blocks, block.NewTarget(position), picker)
	if ctx.Err() != nil {
		return Exploration{}, ctx.Err()
	}
	total := 0
	for _, blockHits := range hits {
		total += len(blockHits)
	}
	games := ranking{rows: make([]blockSlot, 0, total)}
	// A game that ended in the position is tallied as NoMove, in row 0.
	tallies, rows := make([]Continuation, 1), make([]uint16, 1<<16)
	for i, blockHits := range hits {
		for _, hit := range blockHits {
			if rows[hit.Next] == 0 && hit.Next != board.NoMove {
				rows[hit.Next], tallies = uint16(len(tallies)), append(tallies, Continuation{Move: hit.Next})
			}
			tally := &tallies[rows[hit.Next]]
			tally.Results[hit.Result&3]++
			tally.Last = max(tally.Last, Date(hit.Date))
			games.add(blockSlot{uint32(i), uint32(hit.Slot)}, hit.Rating)
		}
	}
	found := Exploration{Moves: tallies[1:], Games: Listing{blocks, games.rows}}
	for _, row := range tallies {
		for result, games := range row.Results {
			found.Results[result] += games
		}
	}
	slices.SortStableFunc(found.Moves, func(a, b Continuation) int { return cmp.Compare(b.Results.Games(), a.Results.Games()) })
	return found, cmp.Or(err, unreadable)
}

// scan returns each block's hits, using every core.
func scan(ctx context.Context, blocks []*cachedBlock, target *block.Target, picker selector) [][]block.Hit {
	hits := make([][]block.Hit, len(blocks))
	var taken atomic.Int64
	var scanners sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(blocks)) {
		scanners.Go(func() {
			var buffer []block.Hit
			for i := taken.Add(1) - 1; i < int64(len(blocks)) && ctx.Err() == nil; i = taken.Add(1) - 1 {
				c := blocks[i]
				var picks func(slot int) bool
				if !picker.picksAll() {
					if picks = picker.in(c); picks == nil {
						continue
					}
				}
				if c.madeHere && picker.Source == 0 && picker.Collection == "" {
					picks = withPlayers(c.headers, picks)
				}
				buffer = target.Scan(buffer[:0], c.headers, c.lines, picks)
				hits[i] = slices.Clone(buffer)
			}
		})
	}
	scanners.Wait()
	return hits
}

// withPlayers narrows a test, which may be nil, to games: studies and repertoires have neither players nor a result.
func withPlayers(headers *block.Headers, picks func(slot int) bool) func(slot int) bool {
	return func(slot int) bool {
		played := keyOf(headers.Text(slot, block.White))+keyOf(headers.Text(slot, block.Black)) != "" || headers.Games[slot].Result != record.Unfinished
		return played && (picks == nil || picks(slot))
	}
}

// ranking keeps only its first topGames in order, since sorting all games would take longer than the search.
type ranking struct {
	rows []blockSlot
	// ratings are those of the leading games, from the highest.
	ratings []uint32
}

func (r *ranking) add(at blockSlot, rating uint32) {
	r.rows = append(r.rows, at)
	to := len(r.ratings)
	for to > 0 && r.ratings[to-1] < rating {
		to--
	}
	if to == topGames {
		return
	}
	last := min(len(r.ratings), topGames-1)
	r.ratings = slices.Insert(r.ratings[:last], to, rating)
	r.rows[len(r.rows)-1] = r.rows[last]
	copy(r.rows[to+1:last+1], r.rows[to:last])
	r.rows[to] = at
}
