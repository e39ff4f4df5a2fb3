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
)

// Tally counts games by record.Result.
type Tally [4]int

// Games counts them all.
func (t Tally) Games() int { return t[0] + t[1] + t[2] + t[3] }

// Continuation is a move that was played in a position, and how those games ended.
type Continuation struct {
	Move  board.Move
	Tally Tally
}

// Scope narrows a search to one player's games. The zero Scope is all games.
type Scope struct {
	// Player has words that must each begin a word of one player's name.
	Player string
	// Sides, unless empty, are the colours that the player had.
	Sides []board.Color
}

// Exploration is what the library knows of a position.
type Exploration struct {
	// Moves are the most played first.
	Moves []Continuation
	Tally Tally
	// Games are all whose main line reached the position. The first leadingGames are the highest rated.
	Games Listing
}

const leadingGames = 50

// Explore finds every game that reached a position, by any order of moves.
// Each game counts once, for the first time that it got there. If some
// games cannot be read, the error comes with what the others show.
func (l *Library) Explore(ctx context.Context, position *board.Position, scope Scope) (Exploration, error) {
	shelves, err := l.shelves(true)
	hits := scan(ctx, shelves, block.NewTarget(position), scope)
	if ctx.Err() != nil {
		return Exploration{}, ctx.Err()
	}
	total := 0
	for _, on := range hits {
		total += len(on)
	}
	games := ranking{places: make([]place, 0, total)}
	// A game that ended in the position is tallied as NoMove, in row 0.
	tallies, rows := make([]Continuation, 1), make([]uint16, 1<<16)
	for i, on := range hits {
		for _, hit := range on {
			if rows[hit.Next] == 0 && hit.Next != board.NoMove {
				rows[hit.Next], tallies = uint16(len(tallies)), append(tallies, Continuation{Move: hit.Next})
			}
			tallies[rows[hit.Next]].Tally[hit.Result&3]++
			games.add(place{uint32(i), uint32(hit.Slot)}, hit.Rating)
		}
	}
	found := Exploration{Moves: tallies[1:], Games: Listing{shelves, games.places}}
	for _, row := range tallies {
		for result, games := range row.Tally {
			found.Tally[result] += games
		}
	}
	slices.SortStableFunc(found.Moves, func(a, b Continuation) int { return cmp.Compare(b.Tally.Games(), a.Tally.Games()) })
	return found, err
}

// scan returns each shelf's hits, using every core.
func scan(ctx context.Context, shelves []*cachedShelf, target *block.Target, scope Scope) [][]block.Hit {
	hits, player := make([][]block.Hit, len(shelves)), termsOf(scope.Player)
	var taken atomic.Int64
	var scanners sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(shelves)) {
		scanners.Go(func() {
			var room []block.Hit
			for i := taken.Add(1) - 1; i < int64(len(shelves)) && ctx.Err() == nil; i = taken.Add(1) - 1 {
				c := shelves[i]
				room = target.Scan(room[:0], c.cards, c.lines, playedBy(player, scope.Sides, c.cards))
				hits[i] = slices.Clone(room)
			}
		})
	}
	scanners.Wait()
	return hits
}

func playedBy(player terms, sides []board.Color, cards *block.Cards) func(*block.Card) bool {
	if len(player) == 0 {
		return nil
	}
	found := player.in(cards)
	asWhite, asBlack := len(sides) == 0 || slices.Contains(sides, board.White), len(sides) == 0 || slices.Contains(sides, board.Black)
	return func(card *block.Card) bool {
		return asWhite && found.all(card, block.White) || asBlack && found.all(card, block.Black)
	}
}

// ranking keeps only its front in order: to sort all games would take longer than the search.
type ranking struct {
	places []place
	// ratings are those of the leading games, from the highest.
	ratings []uint32
}

func (r *ranking) add(at place, rating uint32) {
	r.places = append(r.places, at)
	to := len(r.ratings)
	for to > 0 && r.ratings[to-1] < rating {
		to--
	}
	if to == leadingGames {
		return
	}
	last := min(len(r.ratings), leadingGames-1)
	r.ratings = slices.Insert(r.ratings[:last], to, rating)
	r.places[len(r.places)-1] = r.places[last]
	copy(r.places[to+1:last+1], r.places[to:last])
	r.places[to] = at
}
