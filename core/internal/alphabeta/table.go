package alphabeta

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"rookery/core/board"
	"rookery/core/internal/memory"
)

// bound says how a stored value relates to the true one.
type bound uint8

const (
	upperBound bound = 1 << iota
	lowerBound
	exact = upperBound | lowerBound
)

// entry is one word, so that threads share the table without locks. From the low end: 16
// bits of key, 16 of move, 16 of value, 8 of depth, 2 of bound, 1 for a PV node, and 5
// of age.
type entry uint64

const (
	pvBit    entry = 1 << 58
	ageShift       = 59
	ages           = 32
)

func (e entry) move() board.Move { return board.Move(e >> 16) }
func (e entry) depth() int       { return int(uint8(e >> 48)) }
func (e entry) bound() bound     { return bound(e>>56) & exact }
func (e entry) wasPV() bool      { return e&pvBit != 0 }
func (e entry) age() uint8       { return uint8(e >> ageShift) }

// value converts a mate's distance, which is stored from the position, to one from the root.
func (e entry) value(ply int) Value {
	v := Value(int16(e >> 32))
	switch {
	case v >= mateThreshold:
		return v - Value(ply)
	case v <= -mateThreshold:
		return v + Value(ply)
	default:
		return v
	}
}

// boundHolds reports whether the bound proves that the true value is on the same side of
// the threshold as the stored one.
func (e entry) boundHolds(value, threshold Value) bool {
	if value >= threshold {
		return e.bound()&lowerBound != 0
	}
	return e.bound()&upperBound != 0
}

type bucket [4]atomic.Uint64

// transpositionTable caches search results by position.
type transpositionTable struct {
	buckets []bucket
	age     uint8
}

func newTable(megabytes int) *transpositionTable {
	return &transpositionTable{buckets: memory.Aligned[bucket](megabytes << 20 / (8 * len(bucket{})))}
}

func (t *transpositionTable) clear() {
	clear(t.buckets)
	t.age = 0
}

func (t *transpositionTable) beginSearch() { t.age = (t.age + 1) % ages }

func (t *transpositionTable) bucketOf(hash board.Hash) *bucket {
	index, _ := bits.Mul64(uint64(hash), uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *transpositionTable) prefetch(hash board.Hash) {
	memory.Prefetch(unsafe.Pointer(t.bucketOf(hash)))
}

// probe returns a position's entry, or zero.
func (t *transpositionTable) probe(hash board.Hash) entry {
	b := t.bucketOf(hash)
	for i := range b {
		if e := entry(b[i].Load()); uint16(e) == uint16(hash) {
			return e
		}
	}
	return 0
}

// nodeResult is the outcome of searching one position.
type nodeResult struct {
	move       board.Move
	value      Value
	depth, ply int
	bound      bound
	wasPV      bool
}

func (t *transpositionTable) store(hash board.Hash, result nodeResult) {
	slot, old := t.slotFor(hash)
	if uint16(old) == uint16(hash) {
		if result.bound != exact && old.age() == t.age && result.depth+4 <= old.depth() {
			return
		}
		if result.move == board.NoMove {
			result.move = old.move()
		}
	}
	if result.value >= mateThreshold {
		result.value += Value(result.ply)
	} else if result.value <= -mateThreshold {
		result.value -= Value(result.ply)
	}
	e := entry(uint16(hash)) | entry(result.move)<<16 | entry(uint16(result.value))<<32 |
		entry(uint8(result.depth))<<48 | entry(result.bound)<<56 | entry(t.age)<<ageShift
	if result.wasPV {
		e |= pvBit
	}
	slot.Store(uint64(e))
}

// slotFor returns the position's own slot, or else the shallowest and oldest.
func (t *transpositionTable) slotFor(hash board.Hash) (slot *atomic.Uint64, old entry) {
	b, lowest := t.bucketOf(hash), 1<<30
	for i := range b {
		e := entry(b[i].Load())
		if e == 0 || uint16(e) == uint16(hash) {
			return &b[i], e
		}
		if priority := e.depth() - 4*int((t.age-e.age())%ages); priority < lowest {
			slot, old, lowest = &b[i], e, priority
		}
	}
	return slot, old
}

// hashFull estimates, in thousandths, how much of the table this search has written.
func (t *transpositionTable) hashFull() int {
	used := 0
	for i := range 1000 {
		if e := entry(t.buckets[i/len(bucket{})][i%len(bucket{})].Load()); e != 0 && e.age() == t.age {
			used++
		}
	}
	return used
}
