package main

import (
	"math"
	"math/rand/v2"

	"rookery/core/cmd/internal/learn"
	"rookery/core/internal/nnue"
	"rookery/core/internal/vector"
)

// denseLayer is a fully connected layer. Its passes use the weights as the engine will
// have them, rounded, so that training makes up for the rounding.
type denseLayer struct {
	weights, biases    *learn.Parameter
	scale              float32
	rounded, transpose vector.Matrix
}

func newDenseLayer(inputs, outputs, threads int, scale float32, random *rand.Rand) *denseLayer {
	return &denseLayer{
		weights: learn.NewParameter(inputs*outputs, threads, math.MaxInt8/scale, 1/math.Sqrt(float64(inputs)), random),
		biases:  learn.NewParameter(outputs, threads, headLimit, 0.1, random),
		scale:   scale, rounded: vector.NewMatrix(inputs, outputs), transpose: vector.NewMatrix(outputs, inputs),
	}
}

func round(value float32) float32 { return float32(math.RoundToEven(float64(value))) }

// export rounds the weights, for the next pass and for the engine, which has them in blocks of outputs.
func (l *denseLayer) export(block int, weights []int8, biases *[vector.DenseOutputs]int32) {
	for o := range biases {
		output := block*vector.DenseOutputs + o
		biases[o] = int32(round(l.biases.Values[output] * l.scale * nnue.ActivationScale))
		for input := range l.rounded.Rows {
			whole := round(max(-l.weights.Limit, min(l.weights.Values[input*l.rounded.Columns+output], l.weights.Limit)) * l.scale)
			weights[vector.DenseIndex(input, o)] = int8(whole)
			l.rounded.Row(input)[output], l.transpose.Row(output)[input] = whole/l.scale, whole/l.scale
		}
	}
}

// densePass is one thread's values and gradients in a layer, with a row for each position.
type densePass struct {
	*denseLayer
	thread                          int
	in, out                         vector.Matrix
	inGradient, outGradient, change vector.Matrix
}

func (l *denseLayer) newPass(thread, rows int) densePass {
	inputs, outputs := l.rounded.Rows, l.rounded.Columns
	return densePass{
		denseLayer: l, thread: thread, in: vector.NewMatrix(rows, inputs), out: vector.NewMatrix(rows, outputs),
		inGradient: vector.NewMatrix(rows, inputs), outGradient: vector.NewMatrix(rows, outputs), change: vector.NewMatrix(inputs, outputs),
	}
}

func (p *densePass) forward() {
	vector.MatMul(p.out, p.in, p.rounded)
	for row := range p.out.Rows {
		vector.AddScaled(p.out.Row(row), p.biases.Values, 1)
	}
}

func (p *densePass) backward() {
	vector.MatMul(p.change, p.in.Transposed(), p.outGradient)
	vector.AddScaled(p.weights.Gradients[p.thread], p.change.Values, 1)
	for row := range p.out.Rows {
		vector.AddScaled(p.biases.Gradients[p.thread], p.outGradient.Row(row), 1)
	}
	vector.MatMul(p.inGradient, p.outGradient, p.transpose)
}
