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
	shelves, err := l.shelves(false)
	listing := Listing{shelves: shelves}
	terms := termsOf(query.Text)
	years := terms.years()
	// A player's own games come before those of an opening or an event that is named after them.
	var others []place
	for _, i := range newestFirst(shelves) {
		if ctx.Err() != nil {
			return Listing{}, ctx.Err()
		}
		c := shelves[i]
		held := c.heldBy(query.Source)
		if query.Source != 0 && held.Empty() {
			continue
		}
		found := terms.in(c.cards)
		found.years = years
		for slot := range c.cards.Games {
			card := &c.cards.Games[slot]
			if query.Source != 0 && !held.Has(slot) || !query.accepts(card) || !found.all(card, block.White, block.Black, block.Event, block.Opening) {
				continue
			}
			if at := (place{uint32(i), uint32(slot)}); found.all(card, block.White, block.Black) {
				listing.places = append(listing.places, at)
			} else {
				others = append(others, at)
			}
		}
	}
	listing.places = append(listing.places, others...)
	listing.sort(query.Order, query.Reversed)
	return listing, err
}

// newestFirst orders the shelves: the rooms, then each import from the latest, each in its own order.
func newestFirst(shelves []*cachedShelf) []int {
	order := make([]int, len(shelves))
	for i := range order {
		order[i] = i
	}
	// As an unsigned number, Rooms is above every import.
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(uint64(shelves[b].Import), uint64(shelves[a].Import)) })
	return order
}

func (q *Query) accepts(card *block.Card) bool {
	date := Date(card.Date)
	return card.Flags&block.Gone == 0 &&
		(len(q.Results) == 0 || slices.Contains(q.Results, card.Result)) &&
		(q.From == 0 || date != 0 && date.last() >= q.From) &&
		(q.To == 0 || date != 0 && date <= q.To.last())
}
