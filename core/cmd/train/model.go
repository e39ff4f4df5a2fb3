package main

import (
	"math/rand/v2"

	"rookery/core/cmd/internal/learn"
	"rookery/core/internal/memory"
	"rookery/core/internal/nnue"
	"rookery/core/internal/vector"
)

const (
	// headLimit bounds the weights that are stored as 32 bits, far below an overflow.
	headLimit = 8
	// outputUnit is the centipawns that an output of 1 stands for.
	outputUnit = 250
	// bucketDecay is how much faster a bucket's own weights decay than the rest. They have
	// the least data each, so what holds for all buckets should end up in the shared ones.
	bucketDecay = 8
	// An output layer is the weights of the second layer, those of the third, and a bias.
	outputBias = nnue.Second + nnue.Third
	outputSize = outputBias + vector.FloatMultiple
)

// model is the network in floats.
type model struct {
	// A piece's weight is its own in inputs plus one in shared, which all king buckets
	// have in common. So a rare bucket starts from what the others have learnt.
	inputs, shared *learn.Parameter
	second, third  *denseLayer
	outputs        *learn.Parameter
	// touched says, for each thread, which rows of inputs have a gradient.
	touched [][nnue.Rows]bool
	// network is the model rounded, and is kept up to date.
	network *nnue.Network
}

func newModel(threads int, seed uint64) *model {
	random := rand.New(rand.NewPCG(seed, 0))
	m := &model{
		inputs:  learn.NewParameter(nnue.Rows*nnue.Width, threads, 1, 0, random),
		shared:  learn.NewParameter(nnue.PieceRows*nnue.Width, 0, 1, 0.04, random),
		second:  newDenseLayer(nnue.Width, nnue.Second, threads, nnue.SecondScale, random),
		third:   newDenseLayer(2*nnue.Second, nnue.Third, threads, nnue.ThirdScale, random),
		outputs: learn.NewParameter(nnue.Phases*outputSize, threads, headLimit, 0.1, random),
		touched: make([][nnue.Rows]bool, threads),
		network: nnue.NewNetwork(),
	}
	for i := range nnue.Width {
		m.inputs.Values[nnue.BiasRow*nnue.Width+i] = 0.2
	}
	for phase := range nnue.Phases {
		*m.output(m.outputs.Values, phase) = *m.output(m.outputs.Values, 0)
	}
	return m
}

func (m *model) parameters() []*learn.Parameter {
	return []*learn.Parameter{m.inputs, m.shared, m.second.weights, m.second.biases, m.third.weights, m.third.biases, m.outputs}
}

func (*model) output(all []float32, phase int) *[outputSize]float32 {
	return (*[outputSize]float32)(all[phase*outputSize:])
}

// updateInputs applies the gradients of one thread's share of the first layer. A row
// without one is left as it is, which spares most of the traffic to memory.
func (m *model) updateInputs(thread, threads int, step vector.AdamStep) {
	rows := memory.Aligned[float32](3 * nnue.Width)
	gradient, sharedGradient, zeros := rows[:nnue.Width], rows[nnue.Width:2*nnue.Width], rows[2*nnue.Width:]
	update := func(row int) (touched bool) {
		clear(gradient)
		for from := range m.touched {
			if m.touched[from][row] {
				m.inputs.Collect(gradient, from, row*nnue.Width)
				m.touched[from][row], touched = false, true
			}
		}
		if touched {
			own := step
			own.Keep = 1 - (1-step.Keep)*bucketDecay
			m.inputs.Apply(gradient, row*nnue.Width, own)
		}
		return touched
	}
	export := func(row int, shared []float32) {
		vector.Quantise(m.network.Inputs[row*nnue.Width:][:nnue.Width], m.inputs.Values[row*nnue.Width:], shared, nnue.ActivationScale)
	}
	if thread == threads-1 {
		update(nnue.BiasRow)
		export(nnue.BiasRow, zeros)
	}
	for piece := thread; piece < nnue.PieceRows; piece += threads {
		clear(sharedGradient)
		for bucket := range nnue.Buckets {
			if update(bucket*nnue.PieceRows + piece) {
				vector.AddScaled(sharedGradient, gradient, 1)
			}
		}
		m.shared.Apply(sharedGradient, piece*nnue.Width, step)
		for bucket := range nnue.Buckets {
			export(bucket*nnue.PieceRows+piece, m.shared.Values[piece*nnue.Width:])
		}
	}
}

// updateHead applies the gradients of the other layers.
func (m *model) updateHead(step vector.AdamStep) {
	for _, p := range m.parameters()[2:] {
		p.Update(0, 1, step)
	}
	head := &m.network.Head
	m.second.export(0, head.SecondWeights[:], &head.SecondBiases)
	for block := range head.ThirdWeights {
		m.third.export(block, head.ThirdWeights[block][:], &head.ThirdBiases[block])
	}
	for phase := range head.Outputs {
		to, from := &head.Outputs[phase], m.output(m.outputs.Values, phase)
		whole := func(i int) int32 { return int32(round(from[i] * outputUnit * nnue.OutputScale)) }
		for i := range to.Second {
			to.Second[i] = whole(i)
		}
		for i := range to.Third {
			to.Third[i] = whole(nnue.Second + i)
		}
		to.Bias = whole(outputBias) * nnue.ActivationScale
	}
}
