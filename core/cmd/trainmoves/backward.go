package main

import (
	"math/rand/v2"

	"rookery/core/board"
	"rookery/core/internal/memory"
	"rookery/core/internal/movemodel"
	"rookery/core/internal/vector"
)

const (
	// chunk is how many positions go through the network at once.
	chunk = 64
	// firstWeight is that of the first head's own loss, which makes it choose good candidates.
	firstWeight = 0.3
	// A move whose gradient is below smallGradient gets that much now and then, and else
	// nothing. The mean is the same, and most of the work on unlikely moves is spared.
	smallGradient = 0.03
)

// pass is one thread's way through the network and back.
type pass struct {
	*movemodel.Pass
	model  *model
	thread int
	// These are gradients, each as large as the units of the same name.
	position, context, shift, firstHead, lastHead, pooledOut, pooled vector.Matrix
	residual, hidden, product                                        vector.Matrix
	change                                                           vector.Matrix
	units                                                            []float32
}

func (m *model) newPass(thread int) *pass {
	p := &pass{Pass: movemodel.NewPass(m.network, chunk), model: m, thread: thread, units: memory.Aligned[float32](movemodel.PositionWidth)}
	for _, perExample := range []*vector.Matrix{&p.context, &p.shift, &p.firstHead, &p.lastHead, &p.pooledOut, &p.pooled} {
		*perExample = vector.NewMatrix(chunk, movemodel.Width)
	}
	for _, perCandidate := range []*vector.Matrix{&p.residual, &p.hidden, &p.product} {
		*perCandidate = vector.NewMatrix(p.Last.Rows, movemodel.Width)
	}
	p.position, p.change = vector.NewMatrix(chunk, movemodel.PositionWidth), vector.NewMatrix(movemodel.PositionWidth, movemodel.Width)
	return p
}

// backward adds the gradient of the last run's cross-entropy to the thread's gradients.
func (p *pass) backward(played []board.Move, random *rand.Rand) {
	for _, m := range []vector.Matrix{p.shift, p.firstHead, p.lastHead, p.context, p.residual.First(p.Rows)} {
		clear(m.Values)
	}
	for i := range p.Examples {
		e := &p.Examples[i]
		for j, c := range e.Candidates {
			units, gradient := p.Last.Row(e.FirstRow+j), e.Moves[c.Index].Final-target(e.Moves[c.Index], played[i])
			vector.AddScaled(p.lastHead.Row(i), units, gradient)
			vector.AddWherePositive(p.residual.Row(e.FirstRow+j), p.LastHead.Row(i), units, gradient)
		}
	}
	p.backwardBlock()
	for i := range p.Examples {
		p.backwardMoves(i, played[i], random)
	}
	p.backwardPositions()
}

func target(m movemodel.Move, played board.Move) float32 {
	if m.Move == played {
		return 1
	}
	return 0
}

// backwardLayer adds a layer's own gradients, and sets that of its input.
func (p *pass) backwardLayer(of *movemodel.Layer, in, inGradient, outGradient vector.Matrix) {
	l, change := p.model.layers[of], p.change.First(in.Columns)
	vector.MatMul(change, in.Transposed(), outGradient)
	vector.AddScaled(l.weights.Gradients[p.thread], change.Values, 1)
	for row := range outGradient.Rows {
		vector.AddScaled(l.biases.Gradients[p.thread], outGradient.Row(row), 1)
	}
	vector.MatMul(inGradient, outGradient, l.transpose)
}

func (p *pass) backwardBlock() {
	residual, hidden, product := p.residual.First(p.Rows), p.hidden.First(p.Rows), p.product.First(p.Rows)
	p.backwardLayer(&p.Network.Out, p.Hidden.First(p.Rows), product, residual)
	clear(hidden.Values)
	vector.AddWherePositive(hidden.Values, product.Values, p.Hidden.Values, 1)
	clear(p.pooledOut.Values)
	for i := range p.Examples {
		for j := range p.Examples[i].Candidates {
			vector.AddScaled(p.pooledOut.Row(i), hidden.Row(p.Examples[i].FirstRow+j), 1)
		}
	}
	p.backwardLayer(&p.Network.Pooled, p.Pooled, p.pooled, p.pooledOut)
	p.backwardLayer(&p.Network.Own, p.In.First(p.Rows), product, hidden)
	for i := range p.Examples {
		for j, c := range p.Examples[i].Candidates {
			vector.AddScaled(product.Row(p.Examples[i].FirstRow+j), p.pooled.Row(i), c.Share)
		}
	}
	vector.AddWherePositive(residual.Values, product.Values, p.In.Values, 1)
}

func (p *pass) backwardMoves(example int, played board.Move, random *rand.Rand) {
	e, table, units := &p.Examples[example], p.model.moves.Gradients[p.thread], p.units[:movemodel.Width]
	for index, m := range e.Moves {
		clear(units)
		gradient, isCandidate := m.Final-target(m, played)+firstWeight*(m.First-target(m, played)), false
		for j := range e.Candidates {
			if c := &e.Candidates[j]; c.Index == index {
				isCandidate = true
				copy(units, p.residual.Row(e.FirstRow+j))
				vector.AddToRows(table, c.Rows(), units, 1)
			}
		}
		if !isCandidate && gradient >= 0 && gradient < smallGradient {
			if random.Float32()*smallGradient >= gradient {
				continue
			}
			gradient = smallGradient
		}
		seen := p.MoveUnits(example, index)
		vector.AddScaled(p.firstHead.Row(example), seen, gradient)
		vector.AddWherePositive(units, p.FirstHead.Row(example), seen, gradient)
		vector.AddToRows(table, e.MoveRows(index), units, 1)
		vector.AddScaled(p.shift.Row(example), units, 1)
	}
}

func (p *pass) backwardPositions() {
	n := p.Network
	for _, head := range []struct {
		layer    *movemodel.Layer
		gradient vector.Matrix
	}{{&n.Shift, p.shift}, {&n.FirstHead, p.firstHead}, {&n.LastHead, p.lastHead}} {
		p.backwardLayer(head.layer, p.Context, p.pooled, head.gradient)
		vector.AddWherePositive(p.context.Values, p.pooled.Values, p.Context.Values, 1)
	}
	p.backwardLayer(&n.Context, p.Position, p.position, p.context)
	for i := range p.Examples {
		clear(p.units)
		vector.AddWherePositive(p.units, p.position.Row(i), p.Position.Row(i), 1)
		vector.AddToRows(p.model.position.Gradients[p.thread], p.Examples[i].PositionRows(), p.units, 1)
	}
}
