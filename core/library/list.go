package library

import (
	"cmp"
	"context"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// Rooms stands for the player's rooms where an import is asked for.
const Rooms store.ImportID = -1

// Query picks and orders games. The zero Query lists them all.
type Query struct {
	// Text has words that must each begin a word of a player's name, the event or the opening, or be the game's year.
	Text    string
	Results []record.Result
	// From and To are included, whole years and months too.
	From, To Date
	Source   store.ImportID
	Order    Order
	Reversed bool
}

// List returns the games that a query picks. If the library's file cannot be
// read, the error comes with a listing of the rooms.
func (l *Library) List(ctx context.Context, query Query) (Listing, error) {
	blocks, err := l.blocks(false)
	listing := Listing{blocks: blocks}
	terms := termsOf(query.Text)
	years := terms.years()
	// Games that match by player come before those of an opening or event named after that player.
	var others []blockSlot
	for _, i := range newestFirst(blocks) {
		if ctx.Err() != nil {
			return Listing{}, ctx.Err()
		}
		c := blocks[i]
		members := c.membersOf(query.Source)
		if query.Source != 0 && members.Empty() {
			continue
		}
		found := terms.in(c.headers)
		found.years = years
		for slot := range c.headers.Games {
			header := &c.headers.Games[slot]
			if query.Source != 0 && !members.Has(slot) || !query.accepts(header) || !found.all(header, block.White, block.Black, block.Event, block.Opening) {
				continue
			}
			if at := (blockSlot{uint32(i), uint32(slot)}); found.all(header, block.White, block.Black) {
				listing.rows = append(listing.rows, at)
			} else {
				others = append(others, at)
			}
		}
	}
	listing.rows = append(listing.rows, others...)
	listing.sort(query.Order, query.Reversed)
	return listing, err
}

// newestFirst orders the blocks: the rooms, then each import from the latest, each in its own order.
func newestFirst(blocks []*cachedBlock) []int {
	order := make([]int, len(blocks))
	for i := range order {
		order[i] = i
	}
	// As an unsigned number, Rooms is above every import.
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(uint64(blocks[b].Import), uint64(blocks[a].Import)) })
	return order
}

func (q *Query) accepts(header *block.Header) bool {
	date := Date(header.Date)
	return header.Flags&block.Removed == 0 &&
		(len(q.Results) == 0 || slices.Contains(q.Results, header.Result)) &&
		(q.From == 0 || date != 0 && date.last() >= q.From) &&
		(q.To == 0 || date != 0 && date <= q.To.last())
}
