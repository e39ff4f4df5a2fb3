package library

import (
	"slices"

	"rookery/core/board"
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
	From, To   Date
	Source     store.ImportID
	Collection Collection
	// Only, unless nil, has the games to pick from.
	Only *GameSet
	// Player brings in every spelling that has been joined to one of their names.
	Player Player
	// Sides, unless empty, are the colours that Player had.
	Sides []board.Color
	// MinElo and MaxElo are included. They bound the rating of Player's
	// opponent or, with no Player, the mean of the ratings that are known.
	MinElo, MaxElo Elo

	Order    Order
	Reversed bool
}

// GameSet is some games, in no order.
type GameSet struct {
	slots map[store.BlockID][]int
	rooms map[store.ID]bool
}

// SetOf returns the set of some games.
func SetOf(games ...GameRef) *GameSet {
	set := &GameSet{map[store.BlockID][]int{}, map[store.ID]bool{}}
	for _, game := range games {
		if game.key.Room != "" {
			set.rooms[game.key.Room] = true
		} else {
			id, slot := game.id().Split()
			set.slots[id] = append(set.slots[id], slot)
		}
	}
	return set
}

func (s *GameSet) in(c *cachedBlock) store.Slots {
	if c.rooms == nil {
		return store.SlotsOf(s.slots[c.ID]...)
	}
	return store.SlotsWhere(len(c.rooms), func(slot int) bool { return s.rooms[c.rooms[slot].ID] })
}

// selector is a query, but for its Text and Order, ready to be tried on blocks. Goroutines may share it.
type selector struct {
	*Query
	sets   []*GameSet
	people peopleFilter
}

func (l *Library) selectorFor(query *Query, blocks []*cachedBlock) (s selector, err error) {
	s.Query = query
	if query.Only != nil {
		s.sets = append(s.sets, query.Only)
	}
	if query.Collection != "" {
		var games []GameRef
		games, err = l.collected(query.Collection)
		s.sets = append(s.sets, SetOf(games...))
	}
	if !query.Player.IsZero() {
		query.Player = l.WithSpellings(query.Player)
		s.people = l.names.filter(blocks, query.Player)
	}
	return s, err
}

// picksAll reports whether nothing narrows the games.
func (s selector) picksAll() bool {
	return len(s.sets) == 0 && len(s.Results) == 0 && s.From == 0 && s.To == 0 && s.Source == 0 && s.Player.IsZero() && s.MinElo == 0 && s.MaxElo == 0
}

// in returns the test for the games of one block, or nil if none of them can pass.
func (s selector) in(c *cachedBlock) func(slot int) bool {
	var within []store.Slots
	if s.Source != 0 {
		within = append(within, c.membersOf(s.Source))
	}
	for _, set := range s.sets {
		within = append(within, set.in(c))
	}
	had, anyone := s.people.in(c), s.Player.IsZero()
	if slices.ContainsFunc(within, store.Slots.Empty) || !anyone && had == nil {
		return nil
	}
	sides := s.Sides
	if len(sides) == 0 {
		sides = []board.Color{board.White, board.Black}
	}
	return func(slot int) bool {
		header := &c.headers.Games[slot]
		for i := range within {
			if !within[i].Has(slot) {
				return false
			}
		}
		if anyone {
			return s.accepts(header) && s.acceptsElo(meanElo(header))
		}
		for _, side := range sides {
			if had(slot, side) && s.acceptsElo(Elo(header.Elo[side.Other()])) {
				return s.accepts(header)
			}
		}
		return false
	}
}

func (q *Query) accepts(header *block.Header) bool {
	date := Date(header.Date)
	return header.Flags&block.Removed == 0 &&
		(len(q.Results) == 0 || slices.Contains(q.Results, header.Result)) &&
		(q.From == 0 || date != 0 && date.last() >= q.From) &&
		(q.To == 0 || date != 0 && date <= q.To.last())
}

func (q *Query) acceptsElo(elo Elo) bool {
	return elo >= q.MinElo && (q.MaxElo == 0 || elo != 0 && elo <= q.MaxElo)
}

func meanElo(header *block.Header) Elo {
	if header.Elo[board.White] == 0 || header.Elo[board.Black] == 0 {
		return Elo(header.Rating())
	}
	return Elo(header.Rating() / 2)
}
