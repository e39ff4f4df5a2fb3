package main

import (
	"math"

	"rookery/core/internal/nnue"
	"rookery/core/internal/vector"
)

// top is the highest activation.
const top = float32(vector.MaxActivation) / nnue.ActivationScale

// flush takes the leaves gathered so far through the other layers, and back.
func (p *pass) flush() {
	p.second.forward()
	for i := range p.nLeaf {
		in := p.third.in.Row(i)
		for j, sum := range p.second.out.Row(i) {
			in[j], in[nnue.Second+j] = clamp(sum), clamp(sum*sum)
		}
	}
	p.third.forward()
	for i := range p.nLeaf {
		p.forwardOutput(i)
	}
	for r := range p.nRoot {
		p.loss.addGroup(p.leaves[p.roots[r].first:p.roots[r].end])
	}
	if p.learning {
		clear(p.second.outGradient.Values)
		clear(p.third.outGradient.Values)
		for i := range p.nLeaf {
			p.backwardOutput(i)
		}
		p.third.backward()
		for i := range p.nLeaf {
			gradient, from := p.second.outGradient.Row(i), p.third.inGradient.Row(i)
			for j, sum := range p.second.out.Row(i) {
				gradient[j] += slope(sum)*from[j] + slope(sum*sum)*2*sum*from[nnue.Second+j]
			}
		}
		p.second.backward()
		p.backwardToInputs()
	}
	p.nRoot, p.nLeaf = 0, 0
}

// clamp and slope compare floats as integers, which compiles to no branch. The signs cannot be predicted.
func clamp(sum float32) float32 {
	return math.Float32frombits(uint32(max(0, min(int32(math.Float32bits(sum)), int32(math.Float32bits(top))))))
}

func slope(sum float32) float32 {
	var one uint32
	if math.Float32bits(sum) < math.Float32bits(top) {
		one = math.Float32bits(1)
	}
	return math.Float32frombits(one)
}

func (p *pass) forwardOutput(i int) {
	l := &p.leaves[i]
	copy(l.last[:], p.second.out.Row(i))
	for j, sum := range (*[nnue.Third]float32)(p.third.out.Row(i)) {
		l.last[nnue.Second+j] = clamp(sum)
	}
	l.last[outputBias] = 1
	var a, b float32 // Two sums halve the chain of dependent additions.
	for j, weights := 0, p.output(p.outputs.Values, l.phase); j <= outputBias; j += 2 {
		a, b = a+l.last[j]*weights[j], b+l.last[j+1]*weights[j+1]
	}
	l.output = a + b
}

func (p *pass) backwardOutput(i int) {
	l := &p.leaves[i]
	weights := p.output(p.outputs.Values, l.phase)
	vector.AddScaled(p.output(p.outputs.Gradients[p.thread], l.phase)[:], l.last[:], l.gradient)
	vector.AddScaled(p.second.outGradient.Row(i), weights[:], l.gradient)
	back := (*[nnue.Third]float32)(p.third.outGradient.Row(i))
	for j, sum := range (*[nnue.Third]float32)(p.third.out.Row(i)) {
		back[j] = slope(sum) * l.gradient * weights[nnue.Second+j]
	}
}
