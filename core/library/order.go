package library

import (
	"maps"
	"math"
	"slices"

	"rookery/core/library/internal/block"
)

// Order is what a listing is sorted by.
type Order uint8

// Names sort from A. Dates, ratings and lengths sort from the highest.
const (
	// ByArrival has the rooms, last played first, and then each import from the latest.
	// In a search, the games that match by their players alone come first.
	ByArrival Order = iota
	ByDate
	ByWhite
	ByBlack
	ByEvent
	ByOpening
	ByRating
	ByLength
	ByResult
)

var wordOfOrder = map[Order]block.Word{ByWhite: block.White, ByBlack: block.Black, ByEvent: block.Event, ByOpening: block.Opening}

// sort is stable. It sorts plain numbers, each a key above a row, which is
// several times faster than comparing cards.
func (l *Listing) sort(order Order, reversed bool) {
	if order != ByArrival {
		key := l.keyOf(order)
		keyed := make([]uint64, len(l.places))
		for row, at := range l.places {
			keyed[row] = uint64(key(at))<<32 | uint64(row)
		}
		slices.Sort(keyed)
		sorted := make([]place, len(keyed))
		for row, k := range keyed {
			sorted[row] = l.places[uint32(k)]
		}
		l.places = sorted
	}
	if reversed {
		slices.Reverse(l.places)
	}
}

func (l *Listing) keyOf(order Order) func(place) uint32 {
	switch order {
	case ByDate:
		return func(at place) uint32 { return ^l.facts(at).Date }
	case ByRating:
		return func(at place) uint32 { return ^l.facts(at).Rating() }
	case ByLength:
		return func(at place) uint32 { return ^l.facts(at).Plies }
	case ByResult:
		return func(at place) uint32 { return uint32(l.facts(at).Result - 1) }
	default:
		return l.alphabetical(wordOfOrder[order])
	}
}

func (l *Listing) alphabetical(word block.Word) func(place) uint32 {
	text := func(at place) string { return l.shelves[at.shelf].cards.Folded()[l.facts(at).Words[word]] }
	ranks := map[string]uint32{}
	for _, at := range l.places {
		ranks[text(at)] = 0
	}
	for rank, name := range slices.Sorted(maps.Keys(ranks)) {
		ranks[name] = uint32(rank)
	}
	ranks[""], ranks["?"] = math.MaxUint32, math.MaxUint32
	return func(at place) uint32 { return ranks[text(at)] }
}
