package nnue

import (
	"rookery/core/board"
	"rookery/core/internal/memory"
	"rookery/core/internal/vector"
	"rookery/core/search"
)

// Plies is how long a line an Evaluator can follow.
const Plies = 132

// accumulator is the first layer's sums for one view.
type accumulator [Width]int16

// slot is the last position evaluated at a ply, with White's and Black's sums for it. The
// two always agree, so updating from a slot is right whatever it holds, and quick if that is near.
type slot struct {
	position board.Position
	views    [2]View
	sums     *[2]accumulator
}

// cached is the last position that a king came into a view with. It is a nearer start than an empty board.
type cached struct {
	position board.Position
	sums     *accumulator
}

// Evaluator follows one thread's search, and updates the accumulators from move to move.
type Evaluator struct {
	network *Network
	// slots[2] is the root's, so that every ply has two before it.
	slots    [Plies + 2]slot
	cache    [2][views]cached
	changes  Changes
	products *[Width]uint8
}

// NewEvaluator returns an evaluator for one goroutine.
func NewEvaluator(network *Network) *Evaluator {
	e := &Evaluator{network: network, products: &memory.Aligned[[Width]uint8](1)[0]}
	sums := memory.Aligned[[2]accumulator](len(e.slots) + views)
	// Everything starts as an empty board, whose sums are the biases in any view.
	for i := range sums {
		for side := range sums[i] {
			vector.UpdateRows(sums[i][side][:], sums[i][side][:], network.Inputs[:], []vector.Row{BiasRow}, nil)
			if i >= len(e.slots) {
				e.cache[side][i-len(e.slots)].sums = &sums[i][side]
			}
		}
	}
	for i := range e.slots {
		e.slots[i].sums = &sums[i]
	}
	return e
}

// Evaluate judges a position that has both kings, for the side to move. It is ply moves
// from the root, and follows parent. Those two only affect the speed.
func (e *Evaluator) Evaluate(p, parent *board.Position, ply int) search.Centipawns {
	own, before := &e.slots[ply+2], &e.slots[ply+1]
	if before.position.Hash() != parent.Hash() {
		// The parent was not evaluated. Its other moves will want its sums too.
		e.update(before, &e.slots[ply], parent)
	}
	e.update(own, before, p)
	vector.MultiplyHalves(e.products[:], own.sums[p.Turn()&1][:])
	vector.MultiplyHalves(e.products[Width/2:], own.sums[p.Turn().Other()&1][:])
	return e.network.propagate(e.products, Phase(p))
}

func (e *Evaluator) update(to, from *slot, p *board.Position) {
	for side := range board.Color(2) {
		view := ViewFrom(side, p.King(side))
		to.views[side] = view
		if view == from.views[side] {
			e.apply(view, &to.sums[side], &from.sums[side], &from.position, p)
			continue
		}
		c := &e.cache[side][view.index()]
		e.apply(view, c.sums, c.sums, &c.position, p)
		c.position, to.sums[side] = *p, *c.sums
	}
	to.position = *p
}

func (e *Evaluator) apply(view View, dst, src *accumulator, from, to *board.Position) {
	e.changes.Between(view, from, to)
	vector.UpdateRows(dst[:], src[:], e.network.Inputs[:], e.changes.Added(), e.changes.Removed())
}
