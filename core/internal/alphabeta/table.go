package alphabeta

import (
	"math/bits"
	"sync/atomic"

	"rookery/core/board"
)

// bound says how a stored value relates to the true one.
type bound uint8

const (
	atMost bound = 1 << iota
	atLeast
	exact = atMost | atLeast
)

// entry is one word, so that threads share the table without locks. From the
// low end: 16 bits of key, 16 of move, 16 of value, 8 of depth, 2 of bound,
// 1 for a main line, and 5 of age.
type entry uint64

const (
	mainLineBit entry = 1 << 58
	ageShift          = 59
	ages              = 32
)

func (e entry) move() board.Move { return board.Move(e >> 16) }
func (e entry) depth() int       { return int(uint8(e >> 48)) }
func (e entry) bound() bound     { return bound(e>>56) & exact }
func (e entry) onMainLine() bool { return e&mainLineBit != 0 }
func (e entry) age() uint8       { return uint8(e >> ageShift) }

// value counts a mate from the root again; the table counts it from the position.
func (e entry) value(ply int) Value {
	v := Value(int16(e >> 32))
	switch {
	case v >= mateEdge:
		return v - Value(ply)
	case v <= -mateEdge:
		return v + Value(ply)
	default:
		return v
	}
}

// settles reports whether the stored value is known to be on its side of a threshold.
func (e entry) settles(value, threshold Value) bool {
	if value >= threshold {
		return e.bound()&atLeast != 0
	}
	return e.bound()&atMost != 0
}

type bucket [4]atomic.Uint64

// table remembers what searches have found about positions.
type table struct {
	buckets []bucket
	age     uint8
}

func newTable(megabytes int) *table {
	buckets := make([]bucket, megabytes<<20/(8*len(bucket{})))
	preferHugePages(buckets)
	return &table{buckets: buckets}
}

func (t *table) clear() {
	clear(t.buckets)
	t.age = 0
}

func (t *table) beginSearch() { t.age = (t.age + 1) % ages }

func (t *table) bucketOf(hash board.Hash) *bucket {
	index, _ := bits.Mul64(uint64(hash), uint64(len(t.buckets)))
	return &t.buckets[index]
}

// probe returns a position's entry, or zero.
func (t *table) probe(hash board.Hash) entry {
	b := t.bucketOf(hash)
	for i := range b {
		if e := entry(b[i].Load()); uint16(e) == uint16(hash) {
			return e
		}
	}
	return 0
}

// finding is the outcome of searching one position.
type finding struct {
	move       board.Move
	value      Value
	depth, ply int
	bound      bound
	onMainLine bool
}

func (t *table) store(hash board.Hash, found finding) {
	slot, old := t.slotFor(hash)
	if uint16(old) == uint16(hash) {
		if found.bound != exact && old.age() == t.age && found.depth+4 <= old.depth() {
			return
		}
		if found.move == board.NoMove {
			found.move = old.move()
		}
	}
	if found.value >= mateEdge {
		found.value += Value(found.ply)
	} else if found.value <= -mateEdge {
		found.value -= Value(found.ply)
	}
	e := entry(uint16(hash)) | entry(found.move)<<16 | entry(uint16(found.value))<<32 |
		entry(uint8(found.depth))<<48 | entry(found.bound)<<56 | entry(t.age)<<ageShift
	if found.onMainLine {
		e |= mainLineBit
	}
	slot.Store(uint64(e))
}

// slotFor returns the position's own slot, or else the shallowest and oldest.
func (t *table) slotFor(hash board.Hash) (slot *atomic.Uint64, old entry) {
	b, lowest := t.bucketOf(hash), 1<<30
	for i := range b {
		e := entry(b[i].Load())
		if e == 0 || uint16(e) == uint16(hash) {
			return &b[i], e
		}
		if worth := e.depth() - 4*int((t.age-e.age())%ages); worth < lowest {
			slot, old, lowest = &b[i], e, worth
		}
	}
	return slot, old
}

// thousandthsFull estimates how much of the table this search has written.
func (t *table) thousandthsFull() int {
	used := 0
	for i := range 1000 {
		if e := entry(t.buckets[i/len(bucket{})][i%len(bucket{})].Load()); e != 0 && e.age() == t.age {
			used++
		}
	}
	return used
}
