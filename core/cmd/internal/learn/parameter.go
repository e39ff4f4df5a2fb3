package main

import (
	"math/rand/v2"

	"rookery/core/internal/memory"
	"rookery/core/internal/vector"
)

// parameter is some weights, with the optimiser's state and a gradient for each thread.
type parameter struct {
	values, means, squares []float32
	gradients              [][]float32
	// limit keeps the weights within what their integers can hold.
	limit float32
}

// newParameter draws the weights from a normal distribution.
func newParameter(size, threads int, limit float32, deviation float64, random *rand.Rand) *parameter {
	zeros := func() []float32 { return memory.Aligned[float32](size) }
	p := &parameter{values: zeros(), means: zeros(), squares: zeros(), limit: limit}
	for range threads {
		p.gradients = append(p.gradients, zeros())
	}
	for i := range p.values {
		p.values[i] = float32(random.NormFloat64() * deviation)
	}
	return p
}

// collect adds a thread's gradient of some weights to sum, and clears it.
func (p *parameter) collect(sum []float32, thread, first int) {
	part := p.gradients[thread][first:][:len(sum)]
	vector.AddScaled(sum, part, 1)
	clear(part)
}

// apply moves some weights against their gradient.
func (p *parameter) apply(gradient []float32, first int, step vector.AdamStep) {
	step.Limit = p.limit
	vector.Adam(p.values[first:][:len(gradient)], p.means[first:], p.squares[first:], gradient, step)
}

// update moves all the weights.
func (p *parameter) update(step vector.AdamStep) {
	sum := make([]float32, len(p.values))
	for thread := range p.gradients {
		p.collect(sum, thread, 0)
	}
	p.apply(sum, 0, step)
}
