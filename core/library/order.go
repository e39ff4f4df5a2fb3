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
	// ByArrival has the rooms, last played first, and then what was added last.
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

var fieldOfOrder = map[Order]block.Field{ByWhite: block.White, ByBlack: block.Black, ByEvent: block.Event, ByOpening: block.Opening}

// sort is stable. It sorts integers with the key in the high half and the row in
// the low half, which is several times faster than comparing headers.
func (l *Listing) sort(order Order, reversed bool) {
	if order != ByArrival {
		key := l.keyOf(order)
		keyed := make([]uint64, len(l.rows))
		for row, at := range l.rows {
			keyed[row] = uint64(key(at))<<32 | uint64(row)
		}
		slices.Sort(keyed)
		sorted := make([]blockSlot, len(keyed))
		for row, k := range keyed {
			sorted[row] = l.rows[uint32(k)]
		}
		l.rows = sorted
	}
	if reversed {
		slices.Reverse(l.rows)
	}
}

func (l *Listing) keyOf(order Order) func(blockSlot) uint32 {
	switch order {
	case ByDate:
		return func(at blockSlot) uint32 { return ^l.header(at).Date }
	case ByRating:
		return func(at blockSlot) uint32 { return ^l.header(at).Rating() }
	case ByLength:
		return func(at blockSlot) uint32 { return ^l.header(at).Plies }
	case ByResult:
		return func(at blockSlot) uint32 { return uint32(l.header(at).Result - 1) }
	default:
		return l.alphabetical(fieldOfOrder[order])
	}
}

func (l *Listing) alphabetical(field block.Field) func(blockSlot) uint32 {
	text := func(at blockSlot) string { return l.blocks[at.block].headers.Folded()[l.header(at).Fields[field]] }
	ranks := map[string]uint32{}
	for _, at := range l.rows {
		ranks[text(at)] = 0
	}
	for rank, name := range slices.Sorted(maps.Keys(ranks)) {
		ranks[name] = uint32(rank)
	}
	ranks[""], ranks["?"] = math.MaxUint32, math.MaxUint32
	return func(at blockSlot) uint32 { return ranks[text(at)] }
}
