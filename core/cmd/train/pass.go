package main

import (
	"rookery/core/board"
	"rookery/core/cmd/internal/sample"
	"rookery/core/internal/memory"
	"rookery/core/internal/nnue"
	"rookery/core/internal/vector"
)

// chunk is how many positions go through the dense layers together: few enough to stay in the cache.
const chunk = 48

// pass is one thread's forward and backward passes.
type pass struct {
	*model
	thread        int
	second, third densePass
	// learning is false for a pass that only measures.
	learning bool
	loss     loss

	byBuckets    [nnue.Buckets * nnue.Buckets][][]byte
	group        sample.Group
	roots        [chunk]root
	leaves       [chunk]leaf
	nRoot, nLeaf int

	accumulators []int16
	products     []uint8
	gradient     []float32
	rootGradient [2][]float32
}

// root is a group's position. Its rows are added once, and get the sum of its leaves' gradients once.
type root struct {
	rows [2]nnue.Changes
	// Its leaves are those from first up to end.
	first, end int
}

// leaf is a scored position. Its arrays hold White's view and Black's.
type leaf struct {
	changes [2]nnue.Changes
	// fromRoot is false where the king has changed the view, so that changes lists every row.
	fromRoot                 [2]bool
	turn                     board.Color
	phase                    int
	output, target, gradient float32
	// last is what the output layer takes.
	last [outputSize]float32
}

func (m *model) newPass(thread int) *pass {
	floats := func() []float32 { return memory.Aligned[float32](nnue.Width) }
	return &pass{
		model: m, thread: thread, second: m.second.newPass(thread, chunk), third: m.third.newPass(thread, chunk),
		accumulators: memory.Aligned[int16]((chunk + 2) * 2 * nnue.Width), products: memory.Aligned[uint8](nnue.Width),
		gradient: floats(), rootGradient: [2][]float32{floats(), floats()},
	}
}

// These follow the leaves' accumulators.
const rootAccumulator, zeroAccumulator = chunk, chunk + 1

func (p *pass) accumulator(index int, side board.Color) []int16 {
	return p.accumulators[(2*index+int(side))*nnue.Width:][:nnue.Width]
}

// run takes encoded groups through the network, and adds to the loss and the gradients.
func (p *pass) run(groups [][]byte) error {
	for _, data := range p.sorted(groups) {
		if err := p.group.Decode(data); err != nil {
			return err
		}
		lines := p.group.Lines[:min(len(p.group.Lines), chunk)]
		if p.nLeaf+len(lines) > chunk {
			p.flush()
		}
		if len(lines) > 0 {
			p.addGroup(&p.group.Root, lines)
		}
	}
	p.flush()
	return nil
}

// sorted puts groups with the same king buckets together, so that their rows stay in the cache.
func (p *pass) sorted(groups [][]byte) [][]byte {
	for _, data := range groups {
		kings := sample.Kings(data)
		a, b := nnue.ViewFrom(board.White, kings[board.White]).Bucket(), nnue.ViewFrom(board.Black, kings[board.Black]).Bucket()
		list := &p.byBuckets[min(a, b)*nnue.Buckets+max(a, b)]
		*list = append(*list, data)
	}
	groups = groups[:0]
	for i, list := range p.byBuckets {
		groups, p.byBuckets[i] = append(groups, list...), list[:0]
	}
	return groups
}

// addGroup computes the first layer just as the engine does, in integers.
func (p *pass) addGroup(position *board.Position, lines []sample.Line) {
	var views [2]nnue.View
	r, table := &p.roots[p.nRoot], p.network.Inputs[:]
	for side := range board.Color(2) {
		views[side] = nnue.ViewFrom(side, position.King(side))
		r.rows[side].All(views[side], position)
		vector.UpdateRows(p.accumulator(rootAccumulator, side), p.accumulator(zeroAccumulator, side), table, r.rows[side].Added(), nil)
	}
	for _, line := range lines {
		end, l := *position, &p.leaves[p.nLeaf]
		for _, m := range line.Moves {
			end.PlayUnchecked(m)
		}
		l.turn, l.phase, l.target = end.Turn(), nnue.Phase(&end), float32(line.Score)/outputUnit
		for side := range board.Color(2) {
			view, changes, from := nnue.ViewFrom(side, end.King(side)), &l.changes[side], rootAccumulator
			if l.fromRoot[side] = view == views[side]; l.fromRoot[side] {
				changes.Between(view, position, &end)
			} else {
				changes.All(view, &end)
				from = zeroAccumulator
			}
			vector.UpdateRows(p.accumulator(p.nLeaf, side), p.accumulator(from, side), table, changes.Added(), changes.Removed())
			vector.MultiplyHalves(p.products[int(side^l.turn)*nnue.Width/2:], p.accumulator(p.nLeaf, side))
		}
		vector.Widen(p.second.in.Row(p.nLeaf), p.products, 1.0/nnue.ActivationScale)
		p.nLeaf++
	}
	r.first, r.end = p.nLeaf-len(lines), p.nLeaf
	p.nRoot++
}

func (p *pass) backwardToInputs() {
	// HalvesGradient multiplies by a sum, which is an integer.
	const scale = 1.0 / nnue.ActivationScale
	spread := func(rows []vector.Row, gradient []float32, scale float32) {
		vector.AddToRows(p.inputs.Gradients[p.thread], rows, gradient, scale)
		for _, row := range rows {
			p.touched[p.thread][row] = true
		}
	}
	for r := range p.roots[:p.nRoot] {
		root := &p.roots[r]
		for side := range board.Color(2) {
			sum := p.rootGradient[side]
			clear(sum)
			for i := root.first; i < root.end; i++ {
				l := &p.leaves[i]
				vector.HalvesGradient(p.gradient, p.second.inGradient.Row(i)[int(side^l.turn)*nnue.Width/2:], p.accumulator(i, side))
				spread(l.changes[side].Added(), p.gradient, scale)
				spread(l.changes[side].Removed(), p.gradient, -scale)
				if l.fromRoot[side] {
					vector.AddScaled(sum, p.gradient, 1)
				}
			}
			spread(root.rows[side].Added(), sum, scale)
		}
	}
}
