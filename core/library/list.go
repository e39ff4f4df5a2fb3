package library

import (
	"cmp"
	"context"
	"slices"

	"rookery/core/library/internal/block"
)

// List returns the games that a query picks. If the library's file cannot be
// read, the error comes with a listing of the rooms.
func (l *Library) List(ctx context.Context, query Query) (Listing, error) {
	blocks, err := l.blocks(false)
	picker, unreadable := l.selectorFor(&query, blocks)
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
		picks := picker.in(c)
		if picks == nil {
			continue
		}
		found := terms.in(c.headers)
		found.years = years
		for slot := range c.headers.Games {
			header := &c.headers.Games[slot]
			if !picks(slot) || !found.all(header, block.White, block.Black, block.Event, block.Opening) {
				continue
			}
			if at := (blockSlot{uint32(i), uint32(slot)}); found.all(header, block.White, block.Black) {
				listing.rows = append(listing.rows, at)
			} else {
				others = append(others, at)
			}
		}
	}
	l.reverseAccounts(blocks, listing.rows, others)
	listing.rows = append(listing.rows, others...)
	listing.sort(query.Order, query.Reversed)
	return listing, cmp.Or(err, unreadable)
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
