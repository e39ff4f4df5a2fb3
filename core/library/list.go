package library

import (
	"cmp"
	"context"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/store"
)

// List returns the games that a query picks. If the library's file cannot be
// read, the error comes with a listing of the rooms.
func (l *Library) List(ctx context.Context, query Query) (Listing, error) {
	blocks, err := l.blocks(false)
	picker, unreadable := l.selectorFor(&query, blocks)
	listing := Listing{blocks: blocks}
	terms := termsOf(query.Text)
	years, joined := terms.years(), terms.inSpellings(l.currentSpellings())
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
		found := terms.in(c.headers, joined)
		found.years = years
		for slot := range c.headers.Games {
			if c.growing {
				slot = len(c.headers.Games) - 1 - slot
			}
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
	listing.rows = append(listing.rows, others...)
	listing.sort(query.Order, query.Reversed)
	return listing, cmp.Or(err, unreadable)
}

// newestFirst orders the blocks: the rooms, and then what was added last. A file's blocks stay together and in order.
func newestFirst(blocks []*cachedBlock) []int {
	order, latest := make([]int, len(blocks)), map[store.ImportID]int{}
	for i, c := range blocks {
		order[i], latest[c.Import] = i, i // The rooms' blocks are the last.
	}
	added := func(i int) int {
		if blocks[i].growing {
			return i
		}
		return latest[blocks[i].Import]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(added(b), added(a)) })
	return order
}
