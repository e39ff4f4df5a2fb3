package library

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"rookery/core/library/internal/shelf"
	"rookery/core/record"
	"rookery/core/store"
)

// Rooms stands for the player's rooms where an import is asked for.
const Rooms store.ImportID = -1

// Query picks and orders games. The zero Query lists them all.
type Query struct {
	// Text has words that must each be part of a player's name, the event or the opening, or be the game's year.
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
	for _, i := range newestFirst(shelves) {
		if ctx.Err() != nil {
			return Listing{}, ctx.Err()
		}
		c := shelves[i]
		if query.Source != 0 && query.Source != c.Import {
			continue
		}
		found := terms.in(c.cards)
		found.years = years
		for slot := range c.cards.Games {
			card := &c.cards.Games[slot]
			if query.accepts(card) && found.all(card, shelf.White, shelf.Black, shelf.Event, shelf.Opening) {
				listing.places = append(listing.places, place{uint32(i), uint32(slot)})
			}
		}
	}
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

func (q *Query) accepts(card *shelf.Card) bool {
	date := Date(card.Date)
	return card.Flags&shelf.Gone == 0 &&
		(len(q.Results) == 0 || slices.Contains(q.Results, card.Result)) &&
		(q.From == 0 || date != 0 && date.last() >= q.From) &&
		(q.To == 0 || date != 0 && date <= q.To.last())
}

// terms are the folded words of a search, each of which has a bit in a match.
type terms []string

const mostTerms = 32

func termsOf(text string) terms {
	words := strings.FieldsFunc(shelf.Fold(text), func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	return words[:min(len(words), mostTerms)]
}

// yearTerm is a term of four digits, and its bit in a match.
type yearTerm struct{ year, bit uint32 }

func (t terms) years() (years []yearTerm) {
	for bit, term := range t {
		if date := shelf.ParseDate(term); len(term) == 4 && date != 0 {
			years = append(years, yearTerm{date / 10000, 1 << bit})
		}
	}
	return years
}

// matches say, for each word on a shelf, which terms it holds.
type matches struct {
	byWord []uint32
	every  uint32
	// years are the terms that a game's date may hold instead.
	years []yearTerm
}

func (t terms) in(cards *shelf.Cards) matches {
	if len(t) == 0 {
		return matches{}
	}
	words := cards.Folded()
	m := matches{byWord: make([]uint32, len(words)), every: uint32(1<<uint64(len(t)) - 1)}
	for i, word := range words {
		for bit, term := range t {
			if strings.Contains(word, term) {
				m.byWord[i] |= 1 << bit
			}
		}
	}
	return m
}

// all reports whether some words of a card hold all terms between them.
func (m matches) all(card *shelf.Card, words ...shelf.Word) bool {
	if m.every == 0 {
		return true
	}
	var held uint32
	for _, word := range words {
		held |= m.byWord[card.Words[word]]
	}
	for _, term := range m.years {
		if card.Date/10000 == term.year {
			held |= term.bit
		}
	}
	return held == m.every
}
