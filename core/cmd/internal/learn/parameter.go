// Package learn is what the training of both networks shares: weights with their optimiser,
// the learning rate, threads and checkpoints.
package learn

import (
	"math/rand/v2"

	"rookery/core/internal/memory"
	"rookery/core/internal/vector"
)

// Parameter is some weights, with the optimiser's state and a gradient for each thread.
type Parameter struct {
	Values    []float32
	Gradients [][]float32
	// Limit keeps the weights within what their integers can hold.
	Limit          float32
	means, squares []float32
}

// NewParameter draws the weights from a normal distribution.
func NewParameter(size, threads int, limit float32, deviation float64, random *rand.Rand) *Parameter {
	zeros := func() []float32 { return memory.Aligned[float32](size) }
	p := &Parameter{Values: zeros(), means: zeros(), squares: zeros(), Limit: limit}
	for range threads {
		p.Gradients = append(p.Gradients, zeros())
	}
	for i := range p.Values {
		p.Values[i] = float32(random.NormFloat64() * deviation)
	}
	return p
}

// Collect adds a thread's gradient of some weights to sum, and clears it.
func (p *Parameter) Collect(sum []float32, thread, first int) {
	part := p.Gradients[thread][first:][:len(sum)]
	vector.AddScaled(sum, part, 1)
	clear(part)
}

// Apply moves some weights against their gradient.
func (p *Parameter) Apply(gradient []float32, first int, step vector.AdamStep) {
	step.Limit = p.Limit
	vector.Adam(p.Values[first:][:len(gradient)], p.means[first:], p.squares[first:], gradient, step)
}

// Update moves one of so many equal parts of the weights.
func (p *Parameter) Update(part, parts int, step vector.AdamStep) {
	// A piece at a time stays in the cache.
	var piece [1024]float32
	for first := part * len(piece); first < len(p.Values); first += parts * len(piece) {
		sum := piece[:min(len(piece), len(p.Values)-first)]
		clear(sum)
		for thread := range p.Gradients {
			p.Collect(sum, thread, first)
		}
		p.Apply(sum, first, step)
	}
}
